"""Balcão: a self-hosted front desk for Telegram and WhatsApp."""
