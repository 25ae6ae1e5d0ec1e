name: With no model, the documents and the menu keep the counter
at: 2026-12-21 10:00
model: none
steps:
  - say: What is the price of a consultation?
    reply: {contains: [R$ 220, 2. Billing]}

  - say: 2
    handoff: {done: Billing}
