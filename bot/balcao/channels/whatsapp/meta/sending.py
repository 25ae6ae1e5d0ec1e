"""How a message is put to Meta."""

from typing import Any

from balcao.channels.base import File, Outgoing, Template
from balcao.channels.whatsapp import choices, rules, templates
from balcao.channels.whatsapp.meta import cards
from balcao.channels.whatsapp.meta.api import Meta
from balcao_messages import Language

ID_PREFIX = "wamid."
"""Tells Meta's ids for messages from those that another provider left behind."""

Json = dict[str, Any]


def fits_buttons(message: Outgoing) -> bool:
    return not message.file and message.chunk is not None and choices.takes_body(message.chunk)


async def body_of(meta: Meta, message: Outgoing, language: Language) -> Json:
    """All but its recipient. A file is uploaded first, so that Meta need not reach the bot to fetch it."""
    kind, content = await _content(meta, message, language)
    body: Json = {"messaging_product": "whatsapp", "recipient_type": "individual", "type": kind, kind: content}
    if message.reply_to and message.reply_to.startswith(ID_PREFIX) and not message.template:
        body["context"] = {"message_id": message.reply_to}
    return body | ({"biz_opaque_callback_data": message.tag} if message.tag else {})


async def _content(meta: Meta, message: Outgoing, language: Language) -> tuple[str, object]:
    text = message.chunk.formatted if message.chunk else ""
    if message.template:
        return "template", _template(message.template, language)
    if message.file and (contacts := cards.read(message.file)):
        return "contacts", contacts
    if message.file:
        return _file(message.file, await meta.upload(message.file), text)
    if fits_buttons(message) and (layout := choices.lay_out(message.buttons)):
        return "interactive", _choices(text, layout, language)
    return "text", {"body": text}


def _template(template: Template, language: Language) -> Json:
    name, code = templates.name_and_language(template.sid, language)
    values = {key: {"type": "text", "text": rules.template_variable(text)} for key, text in template.variables.items()}
    if all(key.isdecimal() for key in values):
        parameters = [values[key] for key in sorted(values, key=int)]
    else:
        parameters = [value | {"parameter_name": key} for key, value in values.items()]
    components = {"components": [{"type": "body", "parameters": parameters}]} if parameters else {}
    return {"name": name, "language": {"policy": "deterministic", "code": code}, **components}


def _file(file: File, media_id: str, caption: str) -> tuple[str, Json]:
    kind, content = file.content_type.partition("/")[0], {"id": media_id} | ({"caption": caption} if caption else {})
    return (kind, content) if kind in ("image", "audio", "video") else ("document", content | {"filename": file.name})


def _choices(text: str, layout: choices.ChoiceLayout, language: Language) -> Json:
    rows = [
        {"id": one.id, "title": one.title} | ({"description": one.description} if one.description else {})
        for one in layout.options
    ]
    if layout.is_list:
        action = {"button": choices.OPEN_LIST(language), "sections": [{"rows": rows}]}
        return {"type": "list", "body": {"text": text}, "action": action}
    buttons = [{"type": "reply", "reply": row} for row in rows]
    return {"type": "button", "body": {"text": text}, "action": {"buttons": buttons}}
