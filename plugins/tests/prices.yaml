# `balcao test` plays these conversations. The lines under `model` stand in for the AI; the rest is your real bot.
name: Prices come from the documents, and a stranger gets no tools
at: 2026-12-21 09:00
people: {Ana: trusted, Stranger: guest}
steps:
  - say: How much is a consultation?
    model:
      - call: search_knowledge
        with: {query: price of a consultation}
      - A consultation is **R$ 220**.
    tools:
      - name: search_knowledge
        result: {contains: [R$ 220, prices.md], absent: LOW_SCORE}
    reply: A consultation is R$ 220.

  - say: Do you sell bicycles?
    model:
      - call: search_knowledge
        with: {query: bicycles}
      - I found nothing about that.
    tools:
      - name: search_knowledge
        result: {contains: LOW_SCORE}

  - from: Stranger
    say: How much is a consultation?
    model:
      - call: search_knowledge
        with: {query: price of a consultation}
      - I cannot look that up here.
    tools:
      - name: search_knowledge
        result: {contains: no such tool}
