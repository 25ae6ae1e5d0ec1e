"""WhatsApp, through Twilio."""

from balcao.channels.whatsapp.channel import WhatsAppChannel

__all__ = ["WhatsAppChannel"]
