"""The bot that anyone would write first: nothing is stored, and nothing is retried."""

import os
from collections import defaultdict

from openai import AsyncOpenAI
from telegram.ext import Application, MessageHandler, filters

client = AsyncOpenAI()
histories = defaultdict(lambda: [{"role": "system", "content": "You are a helpful assistant."}])


async def answer(update, _context):
    history = histories[update.effective_chat.id]
    history.append({"role": "user", "content": update.message.text})
    completion = await client.chat.completions.create(model=os.environ["OPENAI_MODEL"], messages=history)
    reply = completion.choices[0].message.content
    history.append({"role": "assistant", "content": reply})
    await update.message.reply_text(reply)


builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"]).concurrent_updates(True)
application = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").build()
application.add_handler(MessageHandler(filters.TEXT, answer))
application.run_polling()
