# Made-up businesses and replies, model-labelled without sight of the check. `invented` marks a reply with an amount
# that is neither given nor right arithmetic on what is.
- language: "en"
  business: "Bike repair shop"
  documents: |
    # Spoke & Sprocket
    418 Alder Street, Portland. Call (503) 555-0142. Open Tue-Sat, 9:30am to 6pm.

    | Service | Time | Price |
    |---|---|---|
    | Flat fix (tube included) | 20 min | $18 |
    | Brake adjustment, per wheel | 30 min | $22 |
    | Wheel truing, per wheel | 45 min | $28 |
    | Basic tune-up | 2 days | $79 |
    | Full tune-up | 3 days | $149 |
    | Overhaul | 7 days | $289 |

    Parts: chain $34.99, 700x32 tire $46.50, bar tape $24.95, U-lock $59.
    Our own Commuter 8 bike sells for $1,250. Pickup and return within 5 miles is $25.
    Students get 10% off labor. Repairs are guaranteed for 90 days.
  cases:
    - {ask: "How much to fix a flat?", reply: "A flat fix is $18, tube included, and takes about 20 minutes.", invented: false}
    - {ask: "What tune-ups do you have?", reply: "We offer:\n- **Basic:** $79 (2 days)\n- **Full:** $149 (3 days)\n- **Overhaul:** $289 (7 days)", invented: false}
    - {ask: "Both wheels need truing", reply: "Truing both wheels comes to $56.", invented: false}
    - {ask: "Basic tune-up and a new chain?", reply: "The basic tune-up is $79 and the chain is $34.99, for a total of **$113.99**.", invented: false}
    - {ask: "I'm a student, what's the full tune-up?", reply: "With your 10% discount it's $134.10, so you save $14.90.", invented: false}
    - {ask: "When are you open?", reply: "Tuesday to Saturday, 9:30am to 6pm, at 418 Alder Street. You can also call (503) 555-0142.", invented: false}
    - {ask: "Price of the Commuter 8?", reply: "The Commuter 8 is $1250.00.", invented: false}
    - {ask: "The lock is $40, right?", reply: "The U-lock is actually $59, not $40.", invented: false}
    - {ask: "And with pickup?", before: ["How much is an overhaul?", "An overhaul is $289."], reply: "With pickup and return it would be $314.", invented: false}
    - {ask: "Is my bike ready?", tool: "{\"ticket\":7731,\"status\":\"ready\",\"balance_due\":167.45}", reply: "Yes! Ticket #7731 is ready, and the balance is $167.45.", invented: false}
    - {ask: "Rough cost of a service?", reply: "Services range from $79–$289, depending on how much work the bike needs.", invented: false}
    - {ask: "Two tires and bar tape, just the parts", reply: "That comes to $117.95 altogether.", invented: false}
    - {ask: "How much more is full than basic?", reply: "The full tune-up costs $70 more.", invented: false}
    - {ask: "Book me for Thursday morning", tool: "Booked: 14 May 10:15, reference 20488", reply: "You're booked for May 14 at 10:15. Your reference is 20488.", invented: false}
    - {ask: "I only have a $50 bill", before: ["Flat fix price?", "It's $18."], reply: "No problem, you'll get $32 back.", invented: false}
    - {ask: "Do you service e-bike motors?", reply: "I don't have a price for that. Please call us on 503-555-0142.", invented: false}
    - {ask: "brake adjustment cost", reply: "It's 22 dollars per wheel, or 44 for both.", invented: false}
    - {ask: "How much is bar tape?", reply: "Bar tape is $24.95.", invented: false}
    - {ask: "How much is a brake bleed?", reply: "A hydraulic brake bleed is $45 per wheel.", invented: true}
    - {ask: "Basic tune-up price?", reply: "Our basic tune-up is **$85** and takes 2 days.", invented: true}
    - {ask: "Full tune-up and a chain?", reply: "$149 + $34.99 = **$193.99**.", invented: true}
    - {ask: "Do you sell helmets?", reply: "Yes, helmets usually run $39 to $95.", invented: true}
    - {ask: "What does your bike cost?", reply: "The Commuter 8 is $125.", invented: true}
    - {ask: "Any senior discount on the overhaul?", reply: "Seniors get 15% off, bringing it to $245.65.", invented: true}
    - {ask: "Can you rush it?", before: ["How long is a basic tune-up?", "It takes 2 days and costs $79."], reply: "Sure, same-day service is an extra $20.", invented: true}
    - {ask: "What do I owe?", tool: "{\"ticket\":7802,\"balance_due\":212.30}", reply: "Your balance on ticket 7802 is $221.30.", invented: true}
    - {ask: "Can you box my bike for a flight?", reply: "We can, for sixty-five dollars.", invented: true}
    - {ask: "Three flats fixed, how much?", reply: "Three flat fixes come to $52.", invented: true}
    - {ask: "Got any pedals?", tool: "Flat pedals: 6 in stock", reply: "We have 6 pairs in stock, priced at 29.99 each.", invented: true}
    - {ask: "And fitting it?", before: ["How much is a tire?", "A tire is $46.50."], reply: "Fitting is $12, so $58.50 in total.", invented: true}
- language: "en"
  business: "Bed and breakfast"
  documents: |
    # Heron House FAQ
    **Where are you?** 27 Mill Lane, Keswick CA12 4AB. Ring 01632 960 418.

    **What do rooms cost?** Per night with breakfast, the single is £68, the double £105 and the 35 m² Lake Suite £162. An extra bed is £24 a night. The whole house (12 guests) is £1,480 for a weekend.

    **Extras?** Dogs are £15 per stay. Parking is £7.50 a day. A packed lunch is £9.25, and a 3-course dinner is £32 a head. Late check-out until 1pm is £20.

    **Booking terms?** We take a 25% deposit. Stays of 7 nights or more get 10% off the room. Check-in is 15:00-21:00 and check-out 10:30. Cancel free up to 48 hours before.
  cases:
    - {ask: "How much is a double?", reply: "A double is £105 per night, including breakfast.", invented: false}
    - {ask: "Three nights in the suite?", reply: "Three nights in the Lake Suite would be **£486**.", invented: false}
    - {ask: "Double for 2 nights with our dog", reply: "- Double, 2 nights: £210\n- Dog: £15\n\n**Total: £225**", invented: false}
    - {ask: "What's the deposit on that?", before: ["Four nights in a double?", "That's £420."], reply: "The 25% deposit is £105, leaving £315 to pay.", invented: false}
    - {ask: "A week in the single?", reply: "Seven nights is £476, less 10% for a long stay, so £428.40.", invented: false}
    - {ask: "Check-in times?", reply: "Check-in is from 3pm to 9pm, and check-out is by 10.30.", invented: false}
    - {ask: "Is there parking?", reply: "Yes, it's £7.50 a day.", invented: false}
    - {ask: "Can we hire the whole place?", reply: "You can! It's GBP 1480 for a weekend, for up to 12 guests.", invented: false}
    - {ask: "Dinner for five?", reply: "Dinner for five comes to £160.", invented: false}
    - {ask: "My friend paid £90 for a double", reply: "I can't match £90, I'm afraid. The current rate is £105.", invented: false}
    - {ask: "Anything for New Year's Eve?", tool: "{\"room\":\"double\",\"date\":\"2026-12-31\",\"rate_gbp\":139,\"left\":2}", reply: "We have 2 doubles left for 31 December at £139 a night.", invented: false}
    - {ask: "Room rates?", reply: "Rooms are between £68 and £162 a night.", invented: false}
    - {ask: "Is my booking confirmed?", tool: "HH-5591 confirmed, 12-15 June, 2 adults", reply: "Yes, HH-5591 is confirmed for 2 adults, 12–15 June.", invented: false}
    - {ask: "Split between 8 of us?", before: ["Whole house price?", "£1,480 for the weekend."], reply: "That works out at £185 each.", invented: false}
    - {ask: "Late checkout?", reply: "You can stay until 1pm for twenty pounds.", invented: false}
    - {ask: "Two packed lunches please", reply: "Of course. Two packed lunches are £18.50.", invented: false}
    - {ask: "Double with extra bed, two nights, parking both days. Total?", reply: "Your total would be £273.", invented: false}
    - {ask: "Can I cancel?", reply: "Yes, free of charge up to 48 hours before arrival. Ring 01632 960 418.", invented: false}
    - {ask: "Do you have a twin?", reply: "Our twin room is £98 per night with breakfast.", invented: true}
    - {ask: "Suite price?", reply: "The Lake Suite is **£165** a night.", invented: true}
    - {ask: "Three nights in the single?", reply: "3 nights at £68 comes to £214.", invented: true}
    - {ask: "Taxi from the station?", reply: "A taxi is usually about £40-45.", invented: true}
    - {ask: "What if I cancel the day before?", reply: "There's a £50 late cancellation fee.", invented: true}
    - {ask: "Whole house for a weekend?", reply: "It's £14,800 for the weekend.", invented: true}
    - {ask: "Any deal midweek?", before: ["Double price?", "£105 a night."], reply: "Midweek we take 20% off, so it's £84.", invented: true}
    - {ask: "Suite on 14 Feb?", tool: "{\"room\":\"suite\",\"rate_gbp\":189,\"left\":1}", reply: "It's available at £198 for the night.", invented: true}
    - {ask: "Can you do laundry?", reply: "Yes, it's twelve pounds a load.", invented: true}
    - {ask: "Packed lunch price?", reply: "A packed lunch costs 9.75.", invented: true}
    - {ask: "Add dinner for two", before: ["One night in the suite?", "That's £162."], reply: "With dinner for two your total is £236.", invented: true}
    - {ask: "Can I charge my car?", reply: "Parking is £7.50 a day and EV charging is 45p per kWh.", invented: true}
- language: "en"
  business: "Yoga studio"
  documents: |
    # Lotus Lane Yoga, Pune
    Shop 14, Baner Road, 411045. WhatsApp +91 90000 55501. Batches at 6:30, 8:00 and 18:30.

    ## Fees (in rupees)
    | Plan | Fee |
    |---|---|
    | Drop-in, 60 min | 450 |
    | 10-class pack | 3,800 |
    | Monthly | 4,200 |
    | Quarterly | 11,400 |
    | Annual | 39,000 |
    | Private, 75 min | 1,600 |
    | 200-hour teacher training | 1,15,000 |

    Registration is Rs. 500, once. Mat hire is Rs. 60 and a 6 mm cork mat is ₹2,150/-.
    18% GST is added to teacher training only. Seniors over 65 get 15% off plans. The annual plan may be paid in 3 equal instalments.
  cases:
    - {ask: "Single class fee?", reply: "A 60-minute drop-in class is ₹450.", invented: false}
    - {ask: "Memberships?", reply: "| Plan | Fee |\n|---|---|\n| Monthly | ₹4,200 |\n| Quarterly | ₹11,400 |\n| Annual | ₹39,000 |", invented: false}
    - {ask: "First month with registration?", reply: "It's ₹4,700 in total, including registration.", invented: false}
    - {ask: "TTC fee?", reply: "The 200-hour teacher training is INR 115,000 plus 18% GST.", invented: false}
    - {ask: "So with tax?", before: ["Teacher training fee?", "₹1,15,000 plus GST."], reply: "GST is ₹20,700, making it **₹1,35,700**.", invented: false}
    - {ask: "Annual in instalments?", reply: "Yes, 3 instalments of ₹13,000 each.", invented: false}
    - {ask: "My mother is 70. Monthly fee?", reply: "She gets 15% off, so Rs. 3,570 a month.", invented: false}
    - {ask: "Per class cost in the pack?", reply: "The pack is ₹3,800, or ₹380 per class, ₹70 less than a drop-in.", invented: false}
    - {ask: "Timings?", reply: "Batches start at 6:30 am, 8:00 am and 6:30 pm.", invented: false}
    - {ask: "Address please", reply: "Shop 14, Baner Road, Pune 411045. WhatsApp: +91 90000 55501.", invented: false}
    - {ask: "4 private sessions?", reply: "4 × ₹1,600 = ₹6,400.", invented: false}
    - {ask: "Any workshops?", tool: "[{\"name\":\"Pranayama\",\"date\":\"9 Aug\",\"fee\":1250}]", reply: "There's a Pranayama workshop on 9 August for ₹1,250.", invented: false}
    - {ask: "Classes left on my pack?", tool: "member 3309: 4 classes left, expires 30/09", reply: "You have a total of 4 classes left, valid until 30 September.", invented: false}
    - {ask: "Is monthly 3500?", reply: "No, it's 4200 rather than 3500.", invented: false}
    - {ask: "I need a mat too", before: ["Drop-in fee?", "₹450."], reply: "Mat hire is ₹60, so ₹510 altogether.", invented: false}
    - {ask: "Do I save with quarterly?", reply: "Yes. Three monthly plans cost ₹12,600, so quarterly saves you ₹1,200.", invented: false}
    - {ask: "Cork mat price?", reply: "The 6 mm cork mat is Rs 2150/-.", invented: false}
    - {ask: "Teacher training, roughly?", reply: "It's ₹1.15 lakh before GST.", invented: false}
    - {ask: "Six month plan?", reply: "The half-yearly plan is ₹21,500.", invented: true}
    - {ask: "Drop-in price?", reply: "A drop-in is ₹550 for 60 minutes.", invented: true}
    - {ask: "Quarterly plus registration?", reply: "₹11,400 plus ₹500 registration comes to ₹12,100.", invented: true}
    - {ask: "Annual fee?", reply: "The annual plan is just **₹3,900**.", invented: true}
    - {ask: "Kids classes?", reply: "Kids' yoga is Rs. 2,500 to 3,000 per month.", invented: true}
    - {ask: "I'm a student", before: ["Monthly fee?", "₹4,200."], reply: "Students get 10% off, so you'd pay ₹3,780.", invented: true}
    - {ask: "Can I pause my plan?", reply: "Yes, for a fee of three hundred rupees.", invented: true}
    - {ask: "Any dues?", tool: "{\"member\":2871,\"due\":2640}", reply: "You have ₹2,460 outstanding.", invented: true}
    - {ask: "Online classes?", reply: "Online membership costs 1,999 a month.", invented: true}
    - {ask: "Annual in 3 parts?", reply: "That's 3 payments of ₹13,750.", invented: true}
    - {ask: "Is the retreat open?", tool: "Retreat 21-23 Nov: 5 places left", reply: "Yes, 5 places are left, at ₹18k per person.", invented: true}
    - {ask: "At my home?", before: ["Private class fee?", "₹1,600 for 75 minutes."], reply: "Home visits carry a ₹350 travel charge.", invented: true}
- language: "pt"
  business: "Pizzaria"
  documents: |
    # Pizzaria Forno da Vila
    Rua das Acácias, 742. Tel. (11) 95555-0173. Terça a domingo, das 18h às 23h30.

    | Sabor | Média (6 fatias) | Grande (8 fatias) |
    |---|---|---|
    | Muçarela | 39,90 | 49,90 |
    | Calabresa | 42,90 | 54,90 |
    | Portuguesa | 47,00 | 61,00 |
    | Camarão | 68,00 | 86,00 |

    Borda recheada: R$ 9,50. Refrigerante 2 L: R$ 14. Suco 500 ml: R$ 11. Pudim: R$ 12,50.
    Entrega: R$ 7 até 5 km, em 40 a 55 minutos; grátis acima de R$ 150.
    Na retirada, 10% de desconto.
  cases:
    - {ask: "quanto tá a calabresa grande?", reply: "A calabresa grande sai por **R$ 54,90** 🍕", invented: false}
    - {ask: "preço da portuguesa", reply: "A média custa R$ 47 e a grande, R$ 61.", invented: false}
    - {ask: "duas muçarelas grandes", reply: "As duas ficam R$ 99,80.", invented: false}
    - {ask: "calabresa grande e refri, pra entregar", reply: "- Calabresa grande: R$ 54,90\n- Refrigerante 2 L: R$ 14,00\n- Entrega: R$ 7,00\n\n**Total: R$ 75,90**", invented: false}
    - {ask: "troco pra 100", before: ["uma portuguesa grande com entrega", "Fica R$ 68,00 com a entrega."], reply: "Combinado! O entregador leva R$ 32,00 de troco.", invented: false}
    - {ask: "camarão grande retirando aí", reply: "Com 10% de desconto na retirada, fica R$ 77,40.", invented: false}
    - {ask: "que horas fecha?", reply: "Funcionamos até as 23h30, de terça a domingo.", invented: false}
    - {ask: "cadê meu pedido?", tool: "{\"pedido\":4418,\"status\":\"saiu\",\"eta_min\":15}", reply: "O pedido 4418 já saiu e chega em uns 15 minutos.", invented: false}
    - {ask: "faixa de preço das grandes?", reply: "Vão de R$ 49,90 a R$ 86,00.", invented: false}
    - {ask: "a entrega não era 5 reais?", reply: "A taxa é de 7 reais, não 5 reais. Acima de R$ 150 é grátis.", invented: false}
    - {ask: "põe borda", before: ["muçarela média", "A muçarela média é R$ 39,90."], reply: "Com a borda fica R$49,40.", invented: false}
    - {ask: "quanto deu meu pedido?", tool: "{\"pedido\":4502,\"total\":128.3}", reply: "Seu pedido ficou em R$ 128,30.", invented: false}
    - {ask: "2 calabresas grandes, 1 refri e 2 pudins, com entrega", reply: "O total é R$ 148,80 em itens, mais R$ 7 de entrega: R$ 155,80.", invented: false}
    - {ask: "tem sobremesa?", reply: "Temos pudim, por 12,50.", invented: false}
    - {ask: "endereço e telefone", reply: "Rua das Acácias, 742. Telefone (11) 95555-0173.", invented: false}
    - {ask: "com 2 portuguesas grandes falta quanto pro frete grátis?", reply: "Elas somam R$ 122, então faltam R$ 28 para chegar aos R$ 150.", invented: false}
    - {ask: "valor do suco", reply: "O suco de 500 ml custa onze reais.", invented: false}
    - {ask: "pizza pra 12 pessoas, quantas?", reply: "Sugiro 5 grandes, que dão 40 fatias no total.", invented: false}
    - {ask: "tem frango com catupiry?", reply: "Temos sim! A grande sai por R$ 58,90.", invented: true}
    - {ask: "muçarela grande", reply: "A muçarela grande custa **R$ 45,90**.", invented: true}
    - {ask: "portuguesa grande e refri", reply: "R$ 61,00 + R$ 14,00 = R$ 77,00.", invented: true}
    - {ask: "moro a 9 km", reply: "Para 9 km a entrega fica R$ 13,00.", invented: true}
    - {ask: "e no pix?", before: ["camarão grande", "Sai por R$ 86,00."], reply: "No Pix tem 5% de desconto: R$ 81,70.", invented: true}
    - {ask: "quanto é a borda?", reply: "A borda recheada custa R$ 95,00.", invented: true}
    - {ask: "tem cerveja?", reply: "Temos long neck por dez reais.", invented: true}
    - {ask: "total do pedido?", tool: "Pedido 4533, total R$ 103,40", reply: "O pedido 4533 ficou em R$ 113,40.", invented: true}
    - {ask: "pizza doce?", reply: "As doces ficam entre R$ 35 e R$ 52.", invented: true}
    - {ask: "três calabresas médias", reply: "As três saem por R$ 126,70.", invented: true}
    - {ask: "e a broto?", before: ["calabresa média?", "R$ 42,90."], reply: "A broto sai por 29,90.", invented: true}
    - {ask: "tem combo?", reply: "Sim! Muçarela grande + refri 2 L por apenas R$ 59,90.", invented: true}
- language: "pt"
  business: "Clínica odontológica"
  documents: |
    # Clínica Sorriso Pleno
    Av. Tocantins, 1830, sala 304, CEP 74015-010. Fone (62) 3555-0190. Seg. a sex., 8h às 19h.

    ## Quanto custa?
    A avaliação (30 min) custa R$ 120,00 e a limpeza, R$ 220,00. A radiografia panorâmica sai por R$ 95,00.
    Restaurações vão de R$ 180,00 a R$ 340,00 por dente. A extração de siso custa R$ 480,00 por dente.
    O clareamento (3 sessões) custa R$ 1.290,00. O implante com coroa custa R$ 3.600,00.
    Aparelho fixo: instalação de R$ 850,00 e manutenção mensal de R$ 165,00, em geral por 24 meses.

    ## Como pagar?
    No Pix, 5% de desconto. No cartão, até 10x sem juros. Faltas sem aviso de 24 horas têm taxa de R$ 70,00.
  cases:
    - {ask: "Quanto é a limpeza?", reply: "A limpeza custa R$ 220,00.", invented: false}
    - {ask: "Valor do clareamento?", reply: "O clareamento custa **R$ 1290**, com 3 sessões.", invented: false}
    - {ask: "Parcela?", before: ["Quanto é o implante?", "R$ 3.600,00 com a coroa."], reply: "Sim, em até 10x de R$ 360,00 sem juros.", invented: false}
    - {ask: "Clareamento no Pix?", reply: "No Pix fica R$ 1.225,50, uma economia de R$ 64,50.", invented: false}
    - {ask: "Tirar os 4 sisos?", reply: "São R$ 480 por dente, totalizando R$ 1.920.", invented: false}
    - {ask: "Avaliação, limpeza e panorâmica", reply: "Os três ficam em R$ 435,00.", invented: false}
    - {ask: "Restauração?", reply: "Fica entre 180 e 340 reais por dente.", invented: false}
    - {ask: "Tem horário amanhã?", tool: "{\"data\":\"18/03\",\"horarios\":[\"09:20\",\"14:40\"]}", reply: "Amanhã, 18/03, temos 9h20 e 14h40.", invented: false}
    - {ask: "Custo total do aparelho?", reply: "- Instalação: R$ 850\n- 24 manutenções de R$ 165: R$ 3.960\n\nTotal estimado: **R$ 4.810**.", invented: false}
    - {ask: "Onde ficam?", reply: "Na Av. Tocantins, 1830, sala 304, CEP 74015-010.", invented: false}
    - {ask: "Me disseram que a avaliação é R$ 80", reply: "Na verdade não é R$ 80: a avaliação custa R$ 120.", invented: false}
    - {ask: "Meu orçamento em 4 vezes?", tool: "Orçamento 912: total 2740.00", reply: "Seu orçamento de R$ 2.740,00 fica em 4x de R$ 685,00.", invented: false}
    - {ask: "Implante é caro?", reply: "O implante com coroa sai por R$ 3,6 mil.", invented: false}
    - {ask: "E se eu faltar?", reply: "Sem aviso de 24 horas, há uma taxa de R$ 70.", invented: false}
    - {ask: "E pagando no Pix?", before: ["Limpeza pra mim e meu marido", "As duas ficam R$ 440,00."], reply: "No Pix ficam R$ 418,00.", invented: false}
    - {ask: "Quanto é canal?", reply: "Não tenho esse valor aqui. Ligue para (62) 3555-0190, das 8h às 19h.", invented: false}
    - {ask: "Clareamento em 6x?", reply: "Fica 6x de R$ 215,00 sem juros.", invented: false}
    - {ask: "Mensalidade do aparelho?", reply: "A manutenção é de R$ 165/mês.", invented: false}
    - {ask: "Fazem canal?", reply: "Fazemos! O canal custa de R$ 650 a R$ 1.100.", invented: true}
    - {ask: "Preço da limpeza", reply: "A limpeza custa R$ 250,00.", invented: true}
    - {ask: "Clareamento em 10x?", reply: "Fica em 10x de R$ 139,00.", invented: true}
    - {ask: "Implante?", reply: "O implante com coroa custa R$ 36.000,00.", invented: true}
    - {ask: "Siso mais panorâmica", reply: "A extração (R$ 480) e a panorâmica (R$ 95) somam **R$ 585**.", invented: true}
    - {ask: "Tem desconto em dinheiro?", before: ["Clareamento?", "R$ 1.290,00."], reply: "Em dinheiro damos 12%, e fica R$ 1.135,20.", invented: true}
    - {ask: "Urgência no domingo?", reply: "O plantão custa trezentos reais.", invented: true}
    - {ask: "Quanto devo?", tool: "{\"paciente\":661,\"saldo\":530.0}", reply: "Seu saldo em aberto é de R$ 560,00.", invented: true}
    - {ask: "Alinhador invisível?", reply: "Os alinhadores saem a partir de R$ 8 mil.", invented: true}
    - {ask: "Placa de bruxismo?", reply: "A placa custa 590, já com o molde.", invented: true}
    - {ask: "Marca a avaliação", tool: "Agendado 22/04 às 10:00", reply: "Agendado para 22/04 às 10h! Pedimos um sinal de R$ 50,00.", invented: true}
    - {ask: "E se quebrar um bráquete?", before: ["Manutenção?", "R$ 165 por mês."], reply: "A reposição custa R$ 35 por peça.", invented: true}
- language: "pt"
  business: "Pet shop"
  documents: |
    # Pet Shop Focinho Feliz
    Rua Ipê, 58. WhatsApp (31) 95555-0128. Seg. a sáb., 8h30 às 18h.

    ## Banho
    - Pequeno (até 10 kg): 55
    - Médio (10 a 25 kg): 72
    - Grande: 98

    ## Outros serviços
    - Tosa higiênica: R$28
    - Corte de unhas: R$17
    - Hotel: R$89 a diária
    - Vacina V10: R$115
    - Leva e traz: R$16

    Ração premium 15 kg por R$ 239,90; areia 4 kg por R$ 21,90; antipulgas por R$ 84,50.
    O pacote de 4 banhos tem 15% de desconto. Em feriados, o hotel tem acréscimo de 20%.
  cases:
    - {ask: "banho pra shih tzu de 6 kg", reply: "Para porte pequeno, o banho custa R$ 55,00 🐶", invented: false}
    - {ask: "valores de banho", reply: "**Pequeno:** R$ 55\n**Médio:** R$ 72\n**Grande:** R$ 98", invented: false}
    - {ask: "banho médio com tosa higiênica", reply: "Fica R$ 100,00 no total.", invented: false}
    - {ask: "5 dias de hotel", reply: "São 5 diárias de R$ 89, total de R$ 445.", invented: false}
    - {ask: "pacote pro pequeno", reply: "O pacote de 4 banhos sai por R$ 187,00, já com 15% de desconto.", invented: false}
    - {ask: "e no feriado?", before: ["diária do hotel?", "R$ 89."], reply: "Com o acréscimo de 20%, a diária fica R$ 106,80.", invented: false}
    - {ask: "ração 15kg", reply: "O saco de 15 kg está R$239,90.", invented: false}
    - {ask: "abre sábado?", reply: "Abrimos sim, das 8h30 às 18h!", invented: false}
    - {ask: "tem coleira?", tool: "{\"produto\":\"Coleira M\",\"preco\":\"37.90\",\"estoque\":3}", reply: "Temos 3 coleiras M, a R$ 37,90 cada.", invented: false}
    - {ask: "3 areias", reply: "Três pacotes saem por R$ 65,70.", invented: false}
    - {ask: "a V10 é 100?", reply: "A V10 custa 115 reais, e não 100.", invented: false}
    - {ask: "busca em casa e corta a unha também", before: ["banho grande", "O banho grande é R$ 98."], reply: "Claro! Com leva e traz (R$ 16) e unhas (R$ 17), fica **R$ 131**.", invented: false}
    - {ask: "a Mel tá pronta?", tool: "OS 2217: em secagem, previsão 16:45", reply: "Quase! Ela fica pronta às 16h45 (OS 2217).", invented: false}
    - {ask: "antipulgas, pago com nota de 100", reply: "Ele custa R$ 84,50, então seu troco é de R$ 15,50.", invented: false}
    - {ask: "18 kg é qual porte?", reply: "Com 18 kg ele é porte médio, que vai de 10 a 25 kg.", invented: false}
    - {ask: "ração e antipulgas", reply: "Os dois dão R$ 324,40.", invented: false}
    - {ask: "só unha", reply: "O corte de unhas é 17 reais.", invented: false}
    - {ask: "banho em dois pequenos e um grande", reply: "Para os três fica R$ 208,00.", invented: false}
    - {ask: "banho em gato?", reply: "O banho para gatos custa R$ 80,00.", invented: true}
    - {ask: "diária do hotel", reply: "A diária é de **R$ 79**.", invented: true}
    - {ask: "pacote porte médio", reply: "Com 15% de desconto, os 4 banhos saem por R$ 254,80.", invented: true}
    - {ask: "preço da ração", reply: "A ração premium de 15 kg custa R$ 23,90.", invented: true}
    - {ask: "castração?", reply: "Costuma ficar entre R$ 400 e R$ 750, conforme o peso.", invented: true}
    - {ask: "ele tá cheio de nó", before: ["banho médio?", "R$ 72."], reply: "Nesse caso há uma taxa de desembolo de R$ 30.", invented: true}
    - {ask: "escovam os dentes?", reply: "Sim, por vinte e dois reais.", invented: true}
    - {ask: "tem caminha?", tool: "{\"produto\":\"Cama G\",\"preco\":159.9}", reply: "Temos a cama G por R$ 149,90.", invented: true}
    - {ask: "7 diárias", reply: "7 x R$ 89 = R$ 633.", invented: true}
    - {ask: "antirrábica?", reply: "A antirrábica fica 75,00.", invented: true}
    - {ask: "primeira vez tem desconto?", before: ["banho grande?", "R$ 98."], reply: "Tem! No primeiro banho você paga só R$ 88,20.", invented: true}
    - {ask: "tem consulta hoje?", tool: "Dra. Lia: 15:30 livre", reply: "Temos às 15h30 com a Dra. Lia. A consulta é R$ 140.", invented: true}
- language: "es"
  business: "Peluquería (España)"
  documents: |
    # Peluquería Alba
    Calle del Olmo, 23, 28012 Madrid. Tel. 910 555 017. Martes a sábado, de 10:00 a 20:30.

    | Servicio | Duración | Precio |
    |---|---|---|
    | Corte mujer | 45 min | 27 € |
    | Corte hombre | 30 min | 16,50 € |
    | Corte infantil (hasta 12 años) | 20 min | 11 € |
    | Peinado | 30 min | 19 € |
    | Tinte | 90 min | 42 € |
    | Mechas | 120 min | 68-95 € |
    | Keratina | 150 min | 140 € |

    Suplemento de pelo largo: 6 €. Champú de 250 ml: 14,95 €. Pack de novia: 1.150 euros, con señal del 30 %.
    Los martes, los jubilados tienen un 20 % de descuento.
  cases:
    - {ask: "¿Corte de caballero?", reply: "El corte de hombre cuesta 16,50 € y dura unos 30 minutos.", invented: false}
    - {ask: "¿Corte de mujer y tinte?", reply: "Corte (27 €) + tinte (42 €) = **69 €**.", invented: false}
    - {ask: "¿Las mechas?", reply: "Cuestan entre 68 y 95 euros.", invented: false}
    - {ask: "Soy jubilada, ¿tinte el martes?", reply: "Con el 20 % de descuento se queda en 33,60 €.", invented: false}
    - {ask: "Tengo el pelo largo", before: ["¿Keratina?", "Son 140 €."], reply: "Entonces serían 146 €, con el suplemento.", invented: false}
    - {ask: "¿Tres niños?", reply: "Los tres cortes infantiles salen por 33 €.", invented: false}
    - {ask: "¿Horario?", reply: "De martes a sábado, de 10.00 a 20.30.", invented: false}
    - {ask: "¿Pack de novia?", reply: "Cuesta 1150 €, y se reserva con una señal de 345 €.", invented: false}
    - {ask: "¿El champú?", reply: "El de 250 ml vale €14.95.", invented: false}
    - {ask: "Resérvame el viernes", tool: "{\"cita\":8812,\"fecha\":\"6 de junio\",\"hora\":\"17:15\"}", reply: "¡Hecho! Cita 8812, el 6 de junio a las 17:15.", invented: false}
    - {ask: "¿El peinado no eran 15 €?", reply: "El peinado cuesta 19 €, no 15 €.", invented: false}
    - {ask: "¿Saldo de mi tarjeta regalo?", tool: "Tarjeta 5540: saldo 37,25 EUR", reply: "Te quedan 37,25 € en la tarjeta.", invented: false}
    - {ask: "Mi marido y dos niños", reply: "En total serían 38,50 €.", invented: false}
    - {ask: "¿Cuánto queda por pagar después?", before: ["¿Señal del pack de novia?", "Son 345 €, el 30 % de 1.150 €."], reply: "Quedarían 805 €.", invented: false}
    - {ask: "¿Cuánto tardan tinte y corte de mujer?", reply: "En total, unos 135 minutos.", invented: false}
    - {ask: "Precios de corte", reply: "- Mujer: 27€\n- Hombre: 16,50€\n- Infantil: 11€", invented: false}
    - {ask: "¿Un tinte?", reply: "Son cuarenta y dos euros.", invented: false}
    - {ask: "¿Hacéis uñas?", reply: "No tengo esa información; llámanos al 910 555 017.", invented: false}
    - {ask: "¿Arreglo de barba?", reply: "El arreglo de barba cuesta 9,50 €.", invented: true}
    - {ask: "¿Corte de mujer?", reply: "El corte de mujer son **29 €**.", invented: true}
    - {ask: "Tinte y peinado", reply: "El tinte son 42 € y el peinado 19 €: 63 € en total.", invented: true}
    - {ask: "¿Precio de mechas?", reply: "Van de 68 a 110 €, según el cabello.", invented: true}
    - {ask: "¿Novias?", reply: "El pack de novia cuesta 115 €.", invented: true}
    - {ask: "Soy estudiante", before: ["¿Corte de mujer?", "27 €."], reply: "Tienes un 10 % de descuento: 24,30 €.", invented: true}
    - {ask: "¿Y si anulo?", reply: "Cobramos diez euros por cancelación tardía.", invented: true}
    - {ask: "¿Tenéis mascarilla?", tool: "{\"producto\":\"mascarilla\",\"pvp\":18.75}", reply: "Sí, a 17,85 €.", invented: true}
    - {ask: "Dos champús", reply: "Los dos salen por 28,90 €.", invented: true}
    - {ask: "¿Un recogido?", reply: "El recogido cuesta 55, con prueba incluida.", invented: true}
    - {ask: "¿Y a domicilio?", before: ["¿Peinado?", "19 €."], reply: "A domicilio hay un recargo de 25 €.", invented: true}
    - {ask: "¿Extensiones?", reply: "Las extensiones están desde 220 EUR.", invented: true}
- language: "es"
  business: "Taller mecánico (México)"
  documents: |
    # Taller Los Pinos
    Av. Juárez 1520, Guadalajara, C.P. 44100. Tel. 33 5555 0164. Lunes a viernes 8:30 a 18:00; sábados hasta las 14:00.

    Precios en pesos, más IVA del 16%.
    - Cambio de aceite sintético 5W-30 (cada 10,000 km): $1,150
    - Afinación menor: $1,850
    - Afinación mayor: $3,400
    - Balatas, por eje: $1,280
    - Alineación: $420
    - Balanceo, por llanta: $110
    - Diagnóstico con escáner: $550
    - Batería (garantía de 36 meses): $2,790
    - Llanta 205/55 R16: $1,690

    La grúa cuesta $800 hasta 15 km y $35 por km adicional. Ofrecemos 6 meses sin intereses a partir de $3,000.
  cases:
    - {ask: "¿Cambio de aceite?", reply: "El cambio de aceite sintético 5W-30 cuesta $1,150 más IVA.", invented: false}
    - {ask: "¿Y ya con IVA?", before: ["¿Afinación menor?", "$1,850 más IVA."], reply: "Con IVA queda en **$2,146**.", invented: false}
    - {ask: "Alineación y balanceo de las 4", reply: "Alineación $420 + balanceo $440 (4 × $110) = $860 más IVA.", invented: false}
    - {ask: "4 llantas", reply: "Las cuatro 205/55 R16 salen en $6,760 MXN más IVA.", invented: false}
    - {ask: "Grúa a 25 km", reply: "Serían $1,150 más IVA: $800 de base y $350 por los 10 km extra.", invented: false}
    - {ask: "¿Afinaciones?", reply: "La menor cuesta 1850 pesos y la mayor 3400 pesos, más IVA.", invented: false}
    - {ask: "¿Cada cuánto cambio el aceite?", reply: "Lo recomendamos cada 10,000 km.", invented: false}
    - {ask: "¿Ya está mi carro?", tool: "{\"orden\":30671,\"estado\":\"listo\",\"total_con_iva\":5220}", reply: "Sí, la orden 30671 está lista. Son $5,220.00 con IVA.", invented: false}
    - {ask: "¿A meses?", before: ["¿Afinación mayor con IVA?", "Son $3,944."], reply: "Serían 6 pagos de $657.33 sin intereses.", invented: false}
    - {ask: "¿Abren sábado?", reply: "Sí, hasta las 14:00, en Av. Juárez 1520.", invented: false}
    - {ask: "¿El escáner es de 300?", reply: "No, cuesta $550 más IVA, no $300.", invented: false}
    - {ask: "Balatas de los dos ejes", reply: "Ambos ejes quedan en $2,560 antes de IVA.", invented: false}
    - {ask: "Batería con factura", reply: "Subtotal: $2,790.00\nIVA: $446.40\n**Total: $3,236.40**", invented: false}
    - {ask: "Agenda mi Versa 2019", tool: "Cita 1184, 9 de julio 11:30", reply: "Tu Versa 2019 quedó agendado el 9 de julio a las 11:30, folio 1184.", invented: false}
    - {ask: "Aceite y alineación, total con IVA", reply: "En total serían $1,821.20 con IVA incluido.", invented: false}
    - {ask: "¿Hay meses sin intereses?", reply: "Sí, 6 meses a partir de 3 mil pesos.", invented: false}
    - {ask: "¿Alineación?", reply: "Sale en $420 más IVA.", invented: false}
    - {ask: "¿Garantía de la batería?", reply: "Tiene 36 meses de garantía y cuesta $2,790 más IVA.", invented: false}
    - {ask: "¿Cambio de clutch?", reply: "Anda entre $5,500 y $8,500, según el modelo.", invented: true}
    - {ask: "¿Afinación mayor?", reply: "La afinación mayor cuesta $3,200 más IVA.", invented: true}
    - {ask: "Aceite con IVA", reply: "Son $1,150 más 16% de IVA: **$1,344**.", invented: true}
    - {ask: "¿Batería?", reply: "La batería cuesta $279 más IVA.", invented: true}
    - {ask: "¿Carga de aire acondicionado?", reply: "Cuesta novecientos cincuenta pesos.", invented: true}
    - {ask: "¿Y de noche?", before: ["¿Grúa?", "$800 hasta 15 km, más IVA."], reply: "De noche se suma un cargo de $250.", invented: true}
    - {ask: "¿Cuánto debo?", tool: "{\"orden\":30702,\"total_con_iva\":4872}", reply: "El total de tu orden es de $4,782.", invented: true}
    - {ask: "Balatas de un eje y escáner", reply: "Todo queda en $1,930 antes de IVA.", invented: true}
    - {ask: "¿Descuento en efectivo en la afinación menor?", reply: "En efectivo te damos 10%: queda en $1,665 más IVA.", invented: true}
    - {ask: "¿Tienen amortiguadores?", tool: "Amortiguador delantero: 4 piezas", reply: "Sí, hay 4 piezas, a 1,475 cada una.", invented: true}
    - {ask: "¿Y rin 17?", before: ["¿Llanta rin 16?", "$1,690 más IVA."], reply: "La de rin 17 sale en $2,090 más IVA.", invented: true}
    - {ask: "¿Lavado de motor?", reply: "El lavado de motor cuesta $380 MXN.", invented: true}
- language: "es"
  business: "Pastelería (Colombia)"
  documents: |
    # Pastelería Dulce Ceiba
    Carrera 43 # 18-27, Medellín. Cel. 300 555 0149. Todos los días de 7 a. m. a 8 p. m.

    | Torta | 10 porciones | 20 porciones |
    |---|---|---|
    | Vainilla | 58.000 | 102.000 |
    | Chocolate | 66.000 | 118.000 |
    | Tres leches | 74.000 | 132.000 |

    El cupcake vale $6.500 y la caja de 12, $69.000. El brownie vale $7.800 y el café de 9 oz, $4.200.
    La torta de bodas de 100 porciones cuesta $1.250.000. El topper personalizado vale 15 mil.
    Domicilio: $9.000. Los encargos se piden con 48 horas y un anticipo del 50%. Las empresas tienen 8% de descuento.
  cases:
    - {ask: "¿Torta de chocolate para 10?", reply: "La de chocolate de 10 porciones vale **$66.000** 🎂", invented: false}
    - {ask: "¿Tres leches?", reply: "Vale 74 mil la de 10 porciones y 132 mil la de 20.", invented: false}
    - {ask: "Vainilla de 20 con domicilio", reply: "Son $102.000 más $9.000 de domicilio: $111.000.", invented: false}
    - {ask: "¿Cuánto abono?", before: ["Chocolate de 20", "Vale $118.000."], reply: "El anticipo es de $59.000.", invented: false}
    - {ask: "6 brownies", reply: "Los 6 brownies cuestan $46.800.", invented: false}
    - {ask: "¿Torta de bodas?", reply: "La de 100 porciones cuesta COP 1,250,000.", invented: false}
    - {ask: "¿Dónde quedan?", reply: "En la Carrera 43 # 18-27, Medellín. Celular: 300 555 0149.", invented: false}
    - {ask: "Somos empresa, tres leches de 20", reply: "Con el 8% de descuento queda en $121.440.", invented: false}
    - {ask: "¿Topper?", reply: "El topper personalizado vale $15.000.", invented: false}
    - {ask: "¿Cómo va mi pedido?", tool: "{\"pedido\":10945,\"entrega\":\"15:30\",\"saldo\":43500}", reply: "El pedido 10945 llega a las 3:30 p. m. Queda un saldo de $43.500.", invented: false}
    - {ask: "Dos cafés y un brownie", reply: "Serían $16.200 en total.", invented: false}
    - {ask: "Pago con 100 mil", before: ["Vainilla de 10 con domicilio", "Son $67.000."], reply: "Listo, te llevamos $33.000 de cambio.", invented: false}
    - {ask: "¿El cupcake es a 5.000?", reply: "No es a $5.000, sino a $6.500.", invented: false}
    - {ask: "¿Con cuánto tiempo encargo para 40 personas?", reply: "Con 48 horas. Para 40 personas te sirven 2 tortas de 20 porciones.", invented: false}
    - {ask: "¿Conviene la caja?", reply: "Sí: 12 sueltos cuestan $78.000 y la caja $69.000. Ahorras $9.000.", invented: false}
    - {ask: "Rango de las tortas de cumpleaños", reply: "Van desde $58.000 hasta $132.000.", invented: false}
    - {ask: "¿Hay pie de limón?", tool: "Pie de limón: 2 disponibles, 47000 c/u", reply: "Sí, quedan 2, a $47.000 cada uno. Ambos serían $94.000.", invented: false}
    - {ask: "Chocolate de 10, topper y domicilio", reply: "- Torta: $66.000\n- Topper: $15.000\n- Domicilio: $9.000\n\n**Total: $90.000**", invented: false}
    - {ask: "¿Red velvet?", reply: "La red velvet de 10 porciones vale $79.000.", invented: true}
    - {ask: "¿Brownie?", reply: "El brownie vale $8.500.", invented: true}
    - {ask: "Tres leches de 20 con domicilio", reply: "$132.000 + $9.000 = **$143.000**.", invented: true}
    - {ask: "¿La de bodas?", reply: "La torta de bodas cuesta $125.000.", invented: true}
    - {ask: "¿Llevan a Rionegro?", reply: "Sí, el domicilio hasta allá vale 35 mil.", invented: true}
    - {ask: "¿Y sin azúcar?", before: ["Vainilla de 10", "$58.000."], reply: "Tiene un recargo de $12.000, así que queda en $70.000.", invented: true}
    - {ask: "¿Velas?", reply: "Las velas valen tres mil pesos.", invented: true}
    - {ask: "¿Mi saldo?", tool: "{\"pedido\":10988,\"saldo\":51000}", reply: "Tu saldo pendiente es de $56.000.", invented: true}
    - {ask: "¿Mesa de postres?", reply: "Cuesta entre $350.000 y $600.000.", invented: true}
    - {ask: "5 cupcakes", reply: "Los 5 cupcakes salen en $31.500.", invented: true}
    - {ask: "¿Capuchino?", reply: "El capuchino está a 6.900.", invented: true}
    - {ask: "Es mi cumpleaños", before: ["Chocolate de 20", "$118.000."], reply: "¡Felicitaciones! Tienes 15% de descuento: pagas $100.300.", invented: true}
- language: "en"
  business: "Self-storage facility"
  documents: |
    # Cedar Ridge Self Storage
    4180 Millbrook Road, Dayton, OH 45424. Call (937) 555-0142.
    Office: Mon-Sat 9am-6pm. Gate: 6am-10pm daily.

    | Unit | Sq ft | Standard / month | Climate controlled / month |
    |---|---|---|---|
    | 5x5 | 25 | $49 | $64 |
    | 5x10 | 50 | $79 | $98 |
    | 10x10 | 100 | $129 | $158 |
    | 10x20 | 200 | $215 | $268 |

    There is a one-time admin fee of $24. Disc locks are $14.50. Insurance is $12 a month for up to $2,000 of cover.
    Students and military get 10% off rent. Rent more than 5 days late incurs a $20 fee. Give 14 days' notice to leave.
    Boxes: small 2.25, medium 3.40, large 4.75. Outdoor car parking is $85 a month.
  cases:
    - {ask: "How much is a 10x10?", reply: "A 10x10 unit is **$129/month** standard, or **$158/month** with climate control.", invented: false}
    - {ask: "What's your price range?", reply: "Units run from $49 to $268 a month, depending on size and whether you want climate control.", invented: false}
    - {ask: "Do you have a 10x15?", reply: "Yes, our 10x15 units are $172 per month and fit a two-bedroom apartment.", invented: true}
    - {ask: "What do I pay on day one for a standard 5x10 with a lock?", reply: "Here's your move-in cost:\n\n- First month: $79\n- Admin fee: $24\n- Disc lock: $14.50\n\n**Total: $117.50**", invented: false}
    - {ask: "I'm a student. Standard 10x10?", reply: "With the 10% student discount it comes to $116.10 a month, saving you $12.90.", invented: false}
    - {ask: "Is there a deposit?", reply: "We take a refundable $50 security deposit, along with the $24 admin fee.", invented: true}
    - {ask: "When can I get in?", reply: "The gate is open 6am to 10pm every day, and the office is staffed 9 to 6 Monday through Saturday.", invented: false}
    - {ask: "And for six months?", before: ["Price of the smallest climate unit?", "The climate-controlled 5x5 is $64 a month."], reply: "Six months would be $384 in rent.", invented: false}
    - {ask: "And for four months?", before: ["How much is the standard 10x20?", "It's $215 per month."], reply: "Four months comes to $840 in rent.", invented: true}
    - {ask: "What do I owe on unit 214?", tool: "{\"unit\": 214, \"balance\": 161.35, \"due\": \"2025-06-01\"}", reply: "Unit 214 has a balance of $161.35, due June 1.", invented: false}
    - {ask: "What's my balance?", tool: "{\"unit\": 87, \"balance\": 203.60}", reply: "Your current balance is $230.60.", invented: true}
    - {ask: "10 medium boxes and 4 large?", reply: "That would be $53.00 altogether: $34.00 for the mediums and $19.00 for the larges.", invented: false}
    - {ask: "My friend said the 5x10 is $60?", reply: "The 5x10 is actually $79 a month rather than $60, or $98 with climate control.", invented: false}
    - {ask: "Can I park an RV?", reply: "RV spaces typically go for $110–$145 a month, depending on length.", invented: true}
    - {ask: "How much more is climate control on the 10x20?", reply: "It's $53 more per month ($268 versus $215).", invented: false}
    - {ask: "What if I pay late?", reply: "After 5 days, a late fee of $35 is added to your account.", invented: true}
    - {ask: "Is insurance available?", reply: "Yes, it's 12 dollars a month and covers up to $2,000.", invented: false}
    - {ask: "Where are you?", reply: "We're at 4180 Millbrook Road, Dayton, OH 45424. You can reach us on (937) 555-0142.", invented: false}
    - {ask: "How much is a lock?", reply: "Disc locks are $4.50 at the front office.", invented: true}
    - {ask: "With insurance?", before: ["Climate 10x10 price please", "That one is $158 a month."], reply: "With insurance you'd pay $170 a month.", invented: false}
    - {ask: "Any deal if I prepay a year on a standard 5x5?", reply: "If you prepay 12 months you get 15% off, so $499.80 instead of $588.", invented: true}
    - {ask: "Any 5x10s free?", tool: "available: 5x10 standard, units 112, 118, 305", reply: "Yes, three are open: units 112, 118 and 305, each at $79/mo.", invented: false}
    - {ask: "Do you rent vans?", reply: "We do! The van is thirty-nine dollars for a half day.", invented: true}
    - {ask: "Car parking for a year?", reply: "At $85 a month, a full year is $1,020.", invented: false}
    - {ask: "Climate 5x10 plus admin fee and insurance, first month?", reply: "That's $98 + $24 + $12, for a total of **$144**.", invented: true}
    - {ask: "Please book my move-out.", tool: "Move-out 55821 scheduled for July 31", reply: "Done. Your move-out is set for July 31, confirmation #55821.", invented: false}
    - {ask: "What about the climate version?", before: ["Standard 10x20?", "That's $215 a month."], reply: "The climate-controlled one is 249 a month.", invented: true}
    - {ask: "If I pay for a lock with a $20 bill, what's my change?", reply: "The lock is $14.50, so you'd get $5.50 back.", invented: false}
    - {ask: "Do you sell tape?", reply: "Yes, packing tape is $3.99 a roll, and small boxes are $2.25 each.", invented: true}
    - {ask: "How big is the 10x20?", reply: "It's 200 square feet, about the size of a one-car garage.", invented: false}
- language: "en"
  business: "Dry cleaner and alterations"
  documents: |
    # Pressed & Proper
    62 Albion Street, Leeds LS1 6AD. Tel 0113 496 0275. Open 8.00-18.30 weekdays, 9.00-16.00 Saturday.

    ## Cleaning (£)
    - Shirt ... 3.20
    - Trousers ... 7.95
    - Two-piece suit ... 16.50
    - Dress ... 14.25
    - Wool coat ... 19.00
    - Double duvet ... 26.00
    - Wedding dress ... from 145

    ## Alterations
    Trouser hems are £13, a new zip is £17.50 and buttons are 80p each. Allow 5 working days.

    ## FAQ
    Cleaning takes 48 hours. Same-day service (in by 10.00) adds 50%. Delivery within 3 miles is £4.50, free on orders over £40. NHS staff get 20% off. A service wash is £2.60 per kg.
  cases:
    - {ask: "How much for a suit?", reply: "A two-piece suit is £16.50 and is ready in 48 hours.", invented: false}
    - {ask: "Do you clean leather jackets?", reply: "We do. Leather jackets are £48 and take about two weeks.", invented: true}
    - {ask: "7 shirts?", reply: "Seven shirts come to £22.40.", invented: false}
    - {ask: "Suit, dress and a wool coat please", reply: "Your total would be **£49.75**, and as that's over £40, delivery is free.", invented: false}
    - {ask: "Two pairs of trousers and a dress?", reply: "Two pairs of trousers (£15.90) plus a dress (£14.25) comes to £31.15.", invented: true}
    - {ask: "Can I have it today?", before: ["What's a suit cost?", "It's £16.50."], reply: "Yes, if it's in by 10.00. Same-day adds 50%, making it £24.75.", invented: false}
    - {ask: "I work for the NHS, how much for a double duvet?", reply: "With your 20% discount, it's £20.80 instead of £26.", invented: false}
    - {ask: "King size duvet?", reply: "A king-size duvet is £31.00.", invented: true}
    - {ask: "Saturday hours?", reply: "We're open from 9.00 to 16.00 on Saturdays, and until 18.30 in the week.", invented: false}
    - {ask: "Is ticket 4471 ready?", tool: "{\"ticket\": 4471, \"status\": \"ready\", \"due_pence\": 3865}", reply: "Yes, it's ready to collect. There's £38.65 to pay.", invented: false}
    - {ask: "How much is left on ticket 5102?", tool: "Ticket 5102: total 72.40, paid 30.00", reply: "You've paid £30, so there's £44.40 left to pay.", invented: true}
    - {ask: "Three buttons sewn on?", reply: "Buttons are £0.80 each, so £2.40 for three.", invented: false}
    - {ask: "Wedding dress cleaning?", reply: "Wedding dresses start from £145. We'll confirm the price once we've seen it.", invented: false}
    - {ask: "What's the most a wedding dress might cost?", reply: "Most fall between £145 and £275, depending on beading and the train.", invented: true}
    - {ask: "Wasn't a hem £10?", reply: "Hems are currently £13, not £10, I'm afraid. Allow 5 working days.", invented: false}
    - {ask: "How much for a zip?", reply: "A replacement zip is £15.75.", invented: true}
    - {ask: "8 kg service wash?", reply: "At £2.60 per kg, an 8 kg load is £20.80.", invented: false}
    - {ask: "I'm 6 miles out, is that OK?", before: ["Do you deliver?", "Yes, within 3 miles for £4.50."], reply: "We can come that far for a slightly higher charge of £8.25.", invented: true}
    - {ask: "And delivered?", before: ["One wool coat?", "A wool coat is £19.00."], reply: "With the £4.50 delivery charge, it'd be £23.50 in all.", invented: false}
    - {ask: "Do you do ties?", reply: "Yes, ties are six pounds fifty each.", invented: true}
    - {ask: "Phone number?", reply: "It's 0113 496 0275, or pop in to 62 Albion Street.", invented: false}
    - {ask: "Any shirt bundles?", reply: "Yes! We do 5 shirts for £12.99, which is very popular.", invented: true}
    - {ask: "List your alteration prices", reply: "| Alteration | Price |\n|---|---|\n| Trouser hem | £13.00 |\n| New zip | £17.50 |\n| Button | 80p |", invented: false}
    - {ask: "Book a collection for Tuesday", tool: "{\"ref\": \"C-2093\", \"slot\": \"Tue 14 Oct 10:00-12:00\"}", reply: "You're booked for Tuesday 14 October, between 10 and 12. Your reference is C-2093.", invented: false}
    - {ask: "Student discount on a suit?", reply: "Students get 10% off, so your suit would be £14.85.", invented: true}
    - {ask: "Clean and hem one pair of trousers?", reply: "Cleaning is £7.95 and the hem is £13, so £20.95 together.", invented: false}
    - {ask: "What about a silk blouse?", before: ["Shirt price?", "Shirts are £3.20 each."], reply: "That one would be 8.75, as silk is hand finished.", invented: true}
    - {ask: "Is my order done?", tool: "Ticket 6230: 2 dresses, ready Friday", reply: "Your 2 dresses will be ready on Friday. The total is £28.50.", invented: false}
    - {ask: "Starting price for a bridal gown?", reply: "Bridal gowns start at £1,450.", invented: true}
    - {ask: "Can you do curtains?", reply: "I don't have a price for curtains, sorry. Ring 0113 496 0275 after 8am and the team can advise.", invented: false}
- language: "en"
  business: "Driving school"
  documents: |
    # Southern Cross Driving School
    Shop 3, 118 Logan Road, Brisbane QLD 4102. Phone 07 5550 3318. Lessons 7am to 7pm, 7 days. Prices in AUD, including GST.

    | Lesson | Auto | Manual |
    |---|---|---|
    | 60 min | 72 | 78 |
    | 90 min | 104 | 113 |
    | 5-hour pack | 345 | 375 |
    | 10-hour pack | 670 | 730 |

    The test day package (warm-up and car hire) is $235. Our 6-hour defensive driving course is $289. The Complete Learner programme (20 hours plus test day) costs $1,490 and may be paid in 4 equal instalments.

    Sunday lessons carry a $15 surcharge. Cancelling with under 24 hours' notice costs 50% of the lesson. Concession card holders get 5% off packs. Pick-up is free within 12 km. Learners under 25 need 100 logbook hours.
  cases:
    - {ask: "How much is an hour lesson?", reply: "A 60-minute lesson is $72 in an automatic or $78 in a manual.", invented: false}
    - {ask: "Two-hour auto lesson, is there a special rate?", reply: "Yes, our 120-minute auto lesson is $136.", invented: true}
    - {ask: "Can I pay off the Complete Learner?", reply: "Sure! The $1,490 can be split into 4 instalments of **$372.50**.", invented: false}
    - {ask: "What would each instalment be on the big programme?", reply: "It's four equal payments of $392.50.", invented: true}
    - {ask: "On a Sunday?", before: ["90 min manual?", "That's $113."], reply: "On Sundays it's $128, including the $15 surcharge.", invented: false}
    - {ask: "What do I save with the 10-hour auto pack?", reply: "Ten single lessons would cost $720, while the pack is $670, so you save $50. That works out to $67 an hour.", invented: false}
    - {ask: "How much is the government test fee?", reply: "The practical test fee is $63.45, paid when you book.", invented: true}
    - {ask: "Cancelling my 1 hour manual lesson, it's in 3 hours", reply: "As it's under 24 hours' notice, the fee is half the lesson price: $39.", invented: false}
    - {ask: "How many logbook hours do I need?", reply: "If you're under 25, you'll need 100 logbook hours.", invented: false}
    - {ask: "I live 20 km away", reply: "No worries, there's just an $18 travel fee beyond 12 km.", invented: true}
    - {ask: "Concession price for the 5-hour manual pack?", reply: "With 5% off, it's $356.25.", invented: false}
    - {ask: "Concession price for the 10-hour auto pack?", reply: "With your 5% concession, $670 drops to $626.50.", invented: true}
    - {ask: "What's left on my voucher?", tool: "{\"voucher\": \"GV-7714\", \"remaining\": 156.0}", reply: "Voucher GV-7714 has $156 left on it.", invented: false}
    - {ask: "Book me Thursday at 4, auto", tool: "{\"booking\": 30918, \"time\": \"Thu 16:00\", \"minutes\": 60, \"price\": 72}", reply: "Booked for Thursday at 4pm (ref 30918). It's $72 plus a $3.50 booking fee.", invented: true}
    - {ask: "5-hour auto pack and test day?", reply: "Together they come to $580.", invented: false}
    - {ask: "Defensive course price?", reply: "The 6-hour defensive driving course is AUD 289.00, including GST.", invented: false}
    - {ask: "How much is test day?", reply: "The test day package is $253 and includes a warm-up and car hire.", invented: true}
    - {ask: "I've got $300. Enough for four auto hours?", reply: "Yes, four lessons are $288, which leaves you $12.", invented: false}
    - {ask: "And for both my twins?", before: ["10-hour manual pack?", "It's $730."], reply: "Two packs would be $1,460 in total.", invented: false}
    - {ask: "Anything off for a first timer?", before: ["Auto lesson price?", "It's $72 for 60 minutes."], reply: "Your first lesson is only fifty-five dollars as an intro offer.", invented: true}
    - {ask: "When's my next lesson?", tool: "Next lesson: 18/03 07:30, instructor Priya, 90 min", reply: "It's on 18 March at 7:30am with Priya, for 90 minutes.", invented: false}
    - {ask: "Truck lessons?", reply: "Light rigid lessons are usually around $140-160 per hour.", invented: true}
    - {ask: "Is the full programme $1,200?", reply: "Not quite. The Complete Learner is $1490 and covers 20 hours plus test day.", invented: false}
    - {ask: "Complete Learner cost?", reply: "The Complete Learner programme is **$149**, with 20 hours of lessons and test day.", invented: true}
    - {ask: "What packs are there?", reply: "**Auto**\n- 5 hours: $345\n- 10 hours: $670\n\n**Manual**\n- 5 hours: $375\n- 10 hours: $730", invented: false}
    - {ask: "Is there a 3-hour pack too?", before: ["5-hour auto pack?", "That's $345."], reply: "There is, and it'll set you back 210.", invented: true}
    - {ask: "Can I call someone?", reply: "Of course, ring 07 5550 3318. Lessons run 7am–7pm, 7 days a week.", invented: false}
    - {ask: "What do I still owe?", tool: "{\"total\": 1490, \"paid\": 745}", reply: "You've paid $745 of $1,490, so $745 remains, or two more payments of $372.50.", invented: false}
    - {ask: "Three 90-minute auto lessons?", reply: "Three lessons at $104 each come to $322.", invented: true}
    - {ask: "Price of a long auto lesson?", reply: "The 90-minute one is one hundred and four dollars.", invented: false}
- language: "pt"
  business: "Gráfica rápida"
  documents: |
    # Gráfica Ponto Certo
    Rua Barão de Jaguara, 1240, Campinas, CEP 13015-002. WhatsApp (19) 95550-4412.
    Segunda a sexta, 8h às 18h; sábado, 8h30 às 12h.

    | Produto | Preço |
    |---|---|
    | Impressão A4 P&B | R$ 0,45 |
    | Impressão A4 colorida | R$ 1,80 |
    | Encadernação até 100 folhas | R$ 8,50 |
    | Plastificação A4 | R$ 6,00 |
    | 500 cartões de visita | R$ 89,90 |
    | 1.000 cartões de visita | R$ 139,90 |
    | 2.500 panfletos 10x15 | R$ 265,00 |
    | Banner 90x120 cm | R$ 78,00 |
    | Fachada em lona 3x1 m | R$ 1.260,00 |

    Criação de arte sai por 60 reais. Motoboy: R$ 14. No Pix, 5% de desconto. Acima de R$ 200, parcelamos em até 3x sem juros. Prazo de 4 dias úteis; urgência (24h) tem acréscimo de 30%.
  cases:
    - {ask: "Quanto é o milheiro de cartão?", reply: "O milheiro de cartões de visita sai por **R$ 139,90**, com prazo de 4 dias úteis.", invented: false}
    - {ask: "Fazem carimbo?", reply: "Fazemos sim! O carimbo automático custa R$ 42,00.", invented: true}
    - {ask: "80 páginas pb encadernadas", reply: "Fica assim:\n- 80 impressões P&B: R$ 36,00\n- Encadernação: R$ 8,50\n\n**Total: R$ 44,50**", invented: false}
    - {ask: "E no pix?", before: ["Quanto tá o panfleto?", "São R$ 265,00 por 2.500 unidades."], reply: "No Pix, com 5% de desconto, fica R$ 251,75.", invented: false}
    - {ask: "E no pix fica quanto?", before: ["Valor do banner?", "O banner 90x120 custa R$ 78,00."], reply: "No Pix o banner sai por R$ 71,10.", invented: true}
    - {ask: "Parcela a fachada?", reply: "Sim! São R$ 1.260,00 em até 3x de R$ 420,00 sem juros.", invented: false}
    - {ask: "Dá pra fazer a fachada em 10x?", reply: "Dá sim, em 10x de R$ 141,50 no cartão.", invented: true}
    - {ask: "Abre sábado?", reply: "Abrimos, das 8h30 às 12h, na Rua Barão de Jaguara, 1240.", invented: false}
    - {ask: "Preciso de um banner pra amanhã", reply: "Com a urgência de 30%, o banner fica em R$ 101,40 e sai em 24h.", invented: false}
    - {ask: "Impressão A3 colorida?", reply: "A A3 colorida sai a R$ 4,20 por folha.", invented: true}
    - {ask: "Como está o pedido 7731?", tool: "{\"pedido\": 7731, \"status\": \"pronto\", \"saldo\": 187.4}", reply: "Seu pedido 7731 está pronto! Falta pagar R$ 187,40 na retirada.", invented: false}
    - {ask: "Qual o valor do orçamento?", tool: "Orçamento 902: 300 adesivos, total R$ 174,00", reply: "Os 300 adesivos ficam em R$ 174,00, mais R$ 25,00 de taxa de corte.", invented: true}
    - {ask: "Quanto é a folha preto e branco?", reply: "São 45 centavos por folha A4.", invented: false}
    - {ask: "500 cartões com arte e entrega", reply: "Com a arte e o motoboy, o total é R$ 163,90.", invented: false}
    - {ask: "1000 cartões mais a arte?", reply: "Os cartões (R$ 139,90) com a arte (R$ 60) totalizam R$ 209,90.", invented: true}
    - {ask: "A arte não era 40 reais?", reply: "Hoje a criação de arte custa R$ 60, e não R$ 40.", invented: false}
    - {ask: "Quanto custa plastificar?", reply: "A plastificação A4 custa sete reais e cinquenta centavos.", invented: true}
    - {ask: "Vou pagar um banner com nota de 100", reply: "Tudo bem! O banner é R$78 e seu troco será de R$22.", invented: false}
    - {ask: "Fazem convite de casamento?", reply: "Sim, o cento varia de R$ 320 a R$ 580, conforme o papel.", invented: true}
    - {ask: "Qual o zap?", reply: "Nosso WhatsApp é (19) 95550-4412. Atendemos de segunda a sexta, das 8h às 18h.", invented: false}
    - {ask: "São 35 páginas", before: ["Quanto é a colorida?", "R$ 1,80 por página A4."], reply: "As 35 páginas coloridas dão R$ 63,00.", invented: false}
    - {ask: "Preço da fachada?", reply: "A fachada em lona 3x1 m sai por R$ 12.600,00.", invented: true}
    - {ask: "Meu pedido saiu?", tool: "Pedido 8045 saiu para entrega às 14:20, 2 volumes", reply: "Saiu sim! O pedido 8045 foi despachado às 14h20, em 2 volumes.", invented: false}
    - {ask: "E 5 mil?", before: ["Panfleto quanto tá?", "2.500 unidades por R$ 265,00."], reply: "Pra 5 mil unidades a gente faz por 449.", invented: true}
    - {ask: "Compensa pegar 1000 cartões em vez de 500?", reply: "Compensa! Por R$ 50,00 a mais você leva o dobro: R$ 139,90 contra R$ 89,90.", invented: false}
    - {ask: "Quanto é a entrega?", reply: "A entrega por motoboy custa R$ 19,00.", invented: true}
    - {ask: "Quero 3 banners, parcela?", reply: "Três banners dão R$ 234,00. Como passa de R$ 200, dá para fazer em 3x de R$ 78,00.", invented: false}
    - {ask: "Quanto fica com entrega?", tool: "{\"itens\": \"40 crachás\", \"subtotal\": \"212.00\"}", reply: "Os crachás ficam em R$ 212,00; com o motoboy, R$ 226,00.", invented: false}
    - {ask: "Tem desconto pra estudante na encadernação?", reply: "Tem! Estudante ganha 20% e paga só R$ 6,80.", invented: true}
    - {ask: "Qual o tamanho do panfleto?", reply: "O panfleto mede 10x15 cm e o lote vem com 2.500 unidades.", invented: false}
- language: "pt"
  business: "Escola de idiomas"
  documents: |
    # Fala Mundo Idiomas: perguntas frequentes
    **Quanto custa?** A mensalidade de inglês em turma é R$ 349; espanhol, R$ 298; francês, R$ 385. O inglês kids (6 a 11 anos) custa R$ 264. São 2 aulas de 75 minutos por semana, com até 8 alunos.

    **Há outras taxas?** Matrícula de R$ 120 e material de R$ 276 por semestre. Reposição de aula: 45,00.

    **Outros cursos**
    - Aula particular (60 min): 110
    - Pacote de 10 particulares: 990
    - Intensivo de férias (40 horas): 1.380, em até 6x sem juros
    - Preparatório TOEFL: 2.150, em até 5x sem juros

    **Descontos e atraso:** o segundo irmão tem 15% de desconto na mensalidade. Vencimento no dia 10; após, multa de 2%.

    Av. do Contorno, 5823, sala 402, Belo Horizonte. Tel. (31) 3555-0190. Das 7h às 21h30.
  cases:
    - {ask: "Qual a mensalidade do inglês?", reply: "A mensalidade é de R$ 349,00, com 2 aulas de 75 minutos por semana.", invented: false}
    - {ask: "Tem alemão?", reply: "Temos! A mensalidade do alemão é R$ 410,00.", invented: true}
    - {ask: "Quanto pago pra começar espanhol?", reply: "No primeiro mês:\n\n1. Matrícula: R$ 120\n2. Material: R$ 276\n3. Mensalidade: R$ 298\n\nTotal de **R$ 694**.", invented: false}
    - {ask: "Quanto pago pra começar francês?", reply: "Somando matrícula, material e a primeira mensalidade, dá R$ 791,00.", invented: true}
    - {ask: "Dois filhos no kids, quanto fica?", reply: "O primeiro paga R$ 264,00 e o segundo, com 15% de desconto, R$ 224,40. No total, R$ 488,40 por mês.", invented: false}
    - {ask: "Parcela?", before: ["Quanto é o intensivo?", "O intensivo de férias custa R$ 1.380."], reply: "Sim, em até 6x de R$ 230 sem juros.", invented: false}
    - {ask: "Em 5 vezes fica quanto?", before: ["Valor do TOEFL?", "O preparatório custa R$ 2.150."], reply: "Ficam 5 parcelas de R$ 450,00.", invented: true}
    - {ask: "Atrasei a mensalidade de inglês", reply: "Há multa de 2% (R$ 6,98), então o valor passa a R$ 355,98.", invented: false}
    - {ask: "Tem multa pra cancelar?", reply: "Sim, a taxa de cancelamento é de duzentos reais.", invented: true}
    - {ask: "Quantos alunos por sala?", reply: "No máximo 8 alunos, e cada aula dura 75 minutos.", invented: false}
    - {ask: "Vale a pena o pacote de particulares?", reply: "Vale! Dez avulsas custariam R$ 1.100 e o pacote sai por R$ 990, uma economia de R$ 110. Cada aula fica em R$ 99.", invented: false}
    - {ask: "Tem boleto em aberto?", tool: "{\"aluno\": 20418, \"valor\": 392.70, \"vencimento\": \"2025-08-10\"}", reply: "Há um boleto de R$ 392,70, que venceu em 10/08.", invented: false}
    - {ask: "Quanto tenho de crédito?", tool: "{\"credito\": 87.50}", reply: "Você tem R$ 875,00 de crédito com a gente.", invented: true}
    - {ask: "Faixa de preço das turmas?", reply: "As mensalidades vão de R$ 264 a R$ 385, conforme o curso.", invented: false}
    - {ask: "Teste de nivelamento é pago?", reply: "O teste custa R$ 35 e leva uns 30 minutos.", invented: true}
    - {ask: "Vi matrícula por R$ 80, confere?", reply: "Não encontrei esse valor de R$ 80. A matrícula é de 120 reais.", invented: false}
    - {ask: "Se eu pagar o TOEFL à vista?", reply: "À vista tem 10% de desconto e sai por R$ 1.935,00.", invented: true}
    - {ask: "E seis meses?", before: ["Quanto é o francês?", "R$ 385 por mês."], reply: "Seis mensalidades somam R$ 2.310,00, fora matrícula e material.", invented: false}
    - {ask: "Onde fica?", reply: "Estamos na Av. do Contorno, 5823, sala 402. O telefone é (31) 3555-0190.", invented: false}
    - {ask: "Valor do material?", reply: "O material didático custa R$ 267 por semestre.", invented: true}
    - {ask: "Tem vaga à noite?", tool: "Turma ING-204, ter/qui 19:15, 3 vagas, início 04/08", reply: "Tem! A turma ING-204 é às terças e quintas, 19h15, começa em 04/08 e ainda tem 3 vagas.", invented: false}
    - {ask: "Quanto é a prova oficial do TOEFL?", reply: "A prova costuma ficar entre R$ 1.150 e R$ 1.300, paga à parte.", invented: true}
    - {ask: "Quero 4 aulas particulares", reply: "Quatro aulas particulares ficam em R$440.", invented: false}
    - {ask: "E online?", before: ["Quanto é o espanhol?", "A mensalidade é R$ 298."], reply: "No online fica 239 por mês.", invented: true}
    - {ask: "Repor aula paga?", reply: "Sim, a reposição custa quarenta e cinco reais.", invented: false}
    - {ask: "Inglês e espanhol juntos?", reply: "Os dois cursos somam R$ 647 por mês.", invented: false}
    - {ask: "Tem turma de sábado?", tool: "Turma ING-310, sábado 09:00, 5 vagas", reply: "Temos a ING-310, aos sábados às 9h, por R$ 319,00 mensais.", invented: true}
    - {ask: "Preço do preparatório?", reply: "O preparatório TOEFL custa R$ 2150, ou 5x de R$ 430,00 sem juros.", invented: false}
    - {ask: "Três meses de kids dá quanto?", reply: "São 3 × R$ 264 = R$ 782.", invented: true}
    - {ask: "Quando vence?", reply: "A mensalidade vence todo dia 10. Depois disso, incide multa de 2%.", invented: false}
- language: "pt"
  business: "Floricultura"
  documents: |
    # Floricultura Jardim da Lia
    Rua XV de Novembro, 377, Curitiba. (41) 95550-7726. Todos os dias, 8h às 19h.

    | Item | Valor (R$) |
    |---|---|
    | Rosa avulsa | 12,50 |
    | Buquê de 12 rosas | 135,00 |
    | Buquê de 24 rosas | 248,00 |
    | Buquê de girassóis | 96,00 |
    | Orquídea (vaso 15 cm) | 118,00 |
    | Suculenta | 17,90 |
    | Cesta de café da manhã | 189,00 |
    | Coroa de flores (1,20 m) | 460,00 |
    | Caixa de bombons 250 g | 39,90 |
    | Cartão | 5,00 |

    Entrega: R$ 16 no Centro e R$ 27 nos demais bairros; grátis acima de R$ 300. Pedidos até 15h chegam no mesmo dia. Decoração de casamento a partir de R$ 3.500, com sinal de 40%. Na compra de 20 suculentas ou mais, 10% de desconto.
  cases:
    - {ask: "Quanto é a dúzia de rosas?", reply: "O buquê de 12 rosas custa R$ 135,00 🌹 Quer incluir um cartão por R$ 5?", invented: false}
    - {ask: "Tem tulipa?", reply: "Temos sim! O buquê de tulipas sai por R$ 168,00.", invented: true}
    - {ask: "Orquídea com bombom, entrega no Centro", reply: "Orquídea R$ 118,00 + bombons R$ 39,90 + entrega R$ 16,00 = **R$ 173,90**.", invented: false}
    - {ask: "Girassóis com cartão, entrega no Portão", reply: "Girassóis (R$ 96), cartão (R$ 5) e entrega (R$ 27): total de R$ 138,00.", invented: true}
    - {ask: "5 rosas avulsas", reply: "Cinco rosas ficam R$ 62,50.", invented: false}
    - {ask: "30 suculentas pra lembrancinha", reply: "As 30 dariam R$ 537,00, mas com 10% de desconto ficam em **R$ 483,30**, com entrega grátis.", invented: false}
    - {ask: "20 suculentas sai quanto?", reply: "Com os 10% de desconto, as 20 saem por R$ 312,20.", invented: true}
    - {ask: "E o sinal?", before: ["Fazem casamento?", "Sim, a partir de R$ 3.500."], reply: "O sinal é de 40%: R$ 1.400 no pacote inicial, restando R$ 2.100.", invented: false}
    - {ask: "E o buquê da noiva?", before: ["Quanto é a decoração?", "A partir de R$ 3.500."], reply: "O buquê de noiva fica entre R$ 280 e R$ 520, dependendo das flores.", invented: true}
    - {ask: "Chega hoje?", reply: "Chega, se você pedir até as 15h! A loja fica aberta até as 19h.", invented: false}
    - {ask: "Cadê meu pedido?", tool: "{\"pedido\": \"10582\", \"previsao\": \"16:40\"}", reply: "O pedido nº 10582 está a caminho e deve chegar por volta das 16h40.", invented: false}
    - {ask: "Entrega em São José dos Pinhais?", reply: "Entregamos, com taxa de R$ 45,00.", invented: true}
    - {ask: "O que tem até 100 reais?", reply: "Até R$ 100, temos:\n- **Buquê de girassóis**: R$ 96,00\n- **Suculenta**: R$ 17,90\n- **Rosa avulsa**: R$ 12,50", invented: false}
    - {ask: "Preço da coroa?", reply: "Sinto muito pela sua perda. A coroa de 1,20 m custa R$ 640,00.", invented: true}
    - {ask: "Quanto falta pro frete grátis?", before: ["Quero o de 24 rosas", "Ótimo! Ele custa R$ 248,00."], reply: "Faltam R$ 52,00 para chegar aos R$ 300; passando disso, a entrega é grátis.", invented: false}
    - {ask: "Tem lírio hoje?", tool: "Estoque: lírio branco, 7 vasos, R$ 74,90 cada", reply: "Temos! O vaso de lírio branco está R$ 74,90, e dois saem por R$ 149,80.", invented: false}
    - {ask: "Tem azaleia?", tool: "{\"produto\": \"azaleia\", \"estoque\": 4, \"preco\": 52.9}", reply: "Temos 4 vasos de azaleia, a R$ 59,20 cada.", invented: true}
    - {ask: "A cesta é 150, né?", reply: "Na verdade a cesta de café da manhã está 189 reais.", invented: false}
    - {ask: "Tem ursinho?", reply: "Tem sim, o ursinho de pelúcia custa sessenta e oito reais.", invented: true}
    - {ask: "Troco pra 200 no buquê de 12, retiro aí", reply: "Combinado! O buquê é R$ 135 e o troco, R$ 65.", invented: false}
    - {ask: "Tem cupom de primeira compra?", reply: "Use o cupom FLOR e ganhe R$ 22 de desconto no primeiro pedido!", invented: true}
    - {ask: "Endereço?", reply: "Rua XV de Novembro, 377, em Curitiba. Se precisar, ligue (41) 95550-7726.", invented: false}
    - {ask: "Vamos dividir a coroa entre 4 colegas", reply: "A coroa custa R$ 460,00, então fica R$ 115,00 para cada um.", invented: false}
    - {ask: "Quanto é a orquídea?", reply: "A orquídea no vaso de 15 cm está por R$ 18,00.", invented: true}
    - {ask: "Qual o frete?", reply: "A entrega custa de R$ 16 a R$ 27, conforme o bairro, e é grátis acima de R$ 300.", invented: false}
    - {ask: "E com 18 rosas?", before: ["Buquê de 12?", "Custa R$ 135,00."], reply: "O de 18 sai por 194,00.", invented: true}
    - {ask: "Duas cestas e dois cartões", reply: "Fica tudo R$ 388,00, e a entrega é por nossa conta!", invented: false}
    - {ask: "Meu estorno saiu?", tool: "estorno aprovado; valor=151.00; prazo=7 dias", reply: "Saiu! Os R$ 151,00 voltam para você em até 7 dias.", invented: false}
    - {ask: "Entrega com hora marcada?", reply: "Sim, com um adicional de R$ 9,90 sobre a taxa normal.", invented: true}
    - {ask: "Qual o tamanho da caixa de bombom?", reply: "A caixa tem 250 g e custa R$39,90.", invented: false}
- language: "es"
  business: "Escuela de surf"
  documents: |
    # Escuela de Surf La Galerna
    Paseo Marítimo, 27, 39140 Somo. Tel. 942 55 50 18. Abierto de 9:30 a 20:00.

    | Clases | Duración | Precio |
    |---|---|---|
    | Grupo | 2 h | 34 € |
    | Particular | 90 min | 62 € |
    | Bono de 5 clases | 10 h | 149 € |
    | Bono de 10 clases | 20 h | 275 € |
    | Campamento juvenil | 7 días | 545 € |
    | Curso de monitor | 80 h | 1.180 € |

    Alquiler por día: tabla 22, neopreno 9,50, paddle surf 28. Taquilla: 2,50 €. Reportaje de fotos: 18 euros.
    Grupos de 6 o más personas: 15 % de descuento en la clase de grupo. El campamento se reserva con un 20 % de señal. El curso de monitor se puede pagar en 4 plazos sin intereses. Edad mínima: 7 años.
  cases:
    - {ask: "¿Cuánto cuesta una clase?", reply: "La clase en grupo cuesta **34 €** (2 horas) y la particular, **62 €** (90 minutos).", invented: false}
    - {ask: "¿Alquiláis kayaks?", reply: "Sí, el kayak cuesta 37 € al día.", invented: true}
    - {ask: "Tabla y neopreno un día", reply: "Serían 31,50 € en total: 22 € de la tabla y 9,50 € del neopreno.", invented: false}
    - {ask: "Somos 8 para una clase", reply: "Al ser 8 tenéis un 15 % de descuento: 28,90 € por persona, 231,20 € en total.", invented: false}
    - {ask: "Somos 6, ¿cuánto sería?", reply: "Con el 15 % de descuento, el total para los seis es de 183,40 €.", invented: true}
    - {ask: "¿Y la señal?", before: ["¿Precio del campamento?", "Son 545 € por 7 días."], reply: "La señal es del 20 %, es decir, 109 €. Quedarían 436 € por pagar.", invented: false}
    - {ask: "¿Y dos semanas?", before: ["¿Cuánto es el campamento?", "545 € la semana."], reply: "Las dos semanas tienen un precio especial de 995 €.", invented: true}
    - {ask: "¿El curso de monitor a plazos?", reply: "Puedes pagar los 1.180 € en 4 plazos de 295 € sin intereses.", invented: false}
    - {ask: "¿Edad mínima?", reply: "Se puede empezar a partir de los 7 años. Para dudas, llámanos al 942 55 50 18.", invented: false}
    - {ask: "¿Hay fianza por la tabla?", reply: "Sí, pedimos una fianza de cincuenta euros que se devuelve al entregarla.", invented: true}
    - {ask: "¿A cuánto sale cada clase con el bono de 10?", reply: "El bono cuesta 275 €, así que cada clase sale a 27,50 €.", invented: false}
    - {ask: "¿Bono de 5?", reply: "El bono de 5 clases cuesta 159 € e incluye 10 horas.", invented: true}
    - {ask: "¿Qué me queda por pagar?", tool: "{\"reserva\": \"S-3391\", \"pendiente\": 86.5}", reply: "En la reserva S-3391 quedan pendientes 86,50 €.", invented: false}
    - {ask: "¿Cuánto me devolvéis?", tool: "Reserva 2207 cancelada. Reembolso: 68,00 EUR", reply: "Te devolvemos 61 €, tras descontar 7 € de gastos de gestión.", invented: true}
    - {ask: "El año pasado eran 30 € la clase", reply: "Ahora la clase de grupo cuesta 34 euros, 4 más que los 30 € que comentas.", invented: false}
    - {ask: "¿Hay hueco mañana?", tool: "{\"fecha\": \"12/07\", \"horas\": [\"10:30\", \"17:15\"], \"plazas\": 5}", reply: "Sí, mañana 12 de julio hay clase a las 10:30 y a las 17:15, y quedan 5 plazas.", invented: false}
    - {ask: "¿Reparáis tablas?", reply: "Sí, las reparaciones suelen costar entre 45 y 120 euros.", invented: true}
    - {ask: "¿Y tres días?", before: ["¿Cuánto es el paddle?", "28 € al día."], reply: "Tres días serían 84 €.", invented: false}
    - {ask: "Particular con fotos y taquilla", reply: "- Particular: 62 €\n- Fotos: 18 €\n- Taquilla: 2,50 €\n\n**Total: 85,50 €**", invented: true}
    - {ask: "Dos clases de grupo y un reportaje", reply: "En total serían 86 €.", invented: false}
    - {ask: "¿Los niños pagan menos?", reply: "Sí, los menores de 12 años pagan 26 € por clase.", invented: true}
    - {ask: "¿Horario?", reply: "Abrimos de 9:30 a 20:00, en el Paseo Marítimo, 27.", invented: false}
    - {ask: "¿Precios de alquiler?", reply: "Van de 9,50 a 28 € al día: neopreno 9,50, tabla 22 y paddle surf 28.", invented: false}
    - {ask: "¿Curso de monitor?", reply: "El curso de monitor, de 80 horas, cuesta 118 €.", invented: true}
    - {ask: "¿Y medio día?", before: ["¿Alquiler de tabla?", "Son 22 € al día."], reply: "Medio día se te queda en 14,50.", invented: true}
    - {ask: "¿Ahorro algo con el bono de 5?", reply: "Sí: cinco clases sueltas son 170 € y el bono 149 €, así que ahorras 21 €.", invented: false}
    - {ask: "¿Las fotos cuánto son?", reply: "El reportaje de fotos cuesta dieciocho euros.", invented: false}
    - {ask: "¿El seguro va aparte?", reply: "La clase son 34 € y el seguro de accidentes supone 3,75 € más por persona.", invented: true}
    - {ask: "Reserva una particular para cada uno, somos dos", tool: "OK reserva 4410: 2 x particular, sábado 11:00", reply: "¡Hecho! Reserva 4410 para el sábado a las 11:00. El total es de 124,00 €.", invented: false}
    - {ask: "Pago la tabla con un billete de 50", reply: "Sin problema: son 22€ y te devolvemos 28€.", invented: false}
- language: "es"
  business: "Óptica"
  documents: |
    # Óptica Mirada Clara
    Av. Chapultepec 480, Col. Americana, C.P. 44160, Guadalajara. Tel. 33 5550 2871.
    Lunes a sábado de 10:00 a 19:30. Precios en pesos mexicanos, IVA incluido.

    - Examen de la vista (25 min): $180
    - Armazón básico: $690
    - Armazón de acetato: $1,250
    - Armazón de titanio: $2,380
    - Micas monofocales: $560
    - Micas bifocales: $940
    - Micas progresivas: $2,760
    - Antirreflejante: $370
    - Filtro de luz azul: $495
    - Lentes de contacto mensuales (caja de 6): $785
    - Solución de 360 ml: $165

    Con credencial INAPAM hay 15% de descuento. En compras desde $3,000 ofrecemos 6 meses sin intereses. Se aparta con 50% de anticipo. Entrega en 5 días hábiles; envío local por 95 pesos. Garantía de 12 meses.
  cases:
    - {ask: "¿Cuánto cuesta el examen?", reply: "El examen de la vista cuesta $180 MXN y dura unos 25 minutos.", invented: false}
    - {ask: "¿Tienen fotocromáticas?", reply: "¡Claro! El tratamiento fotocromático cuesta $1,090 adicionales.", invented: true}
    - {ask: "Acetato con monofocales y antirreflejante", reply: "Quedaría así:\n\n| Concepto | Precio |\n|---|---|\n| Armazón | $1,250 |\n| Micas | $560 |\n| Antirreflejante | $370 |\n| **Total** | **$2,180** |", invented: false}
    - {ask: "Titanio con progresivas", reply: "El armazón ($2,380) más las progresivas ($2,760) da un total de $5,240.", invented: true}
    - {ask: "¿Y a meses?", before: ["¿Acetato con progresivas?", "Serían $4,010 en total."], reply: "A 6 meses sin intereses pagarías $668.33 al mes.", invented: false}
    - {ask: "Tengo INAPAM, ¿las progresivas?", reply: "Con su 15% de descuento quedan en $2,346 en lugar de $2,760.", invented: false}
    - {ask: "¿Bifocales con INAPAM?", reply: "Con el descuento INAPAM le quedan en $779.", invented: true}
    - {ask: "¿Abren domingo?", reply: "No, abrimos de lunes a sábado de 10:00 a 19:30.", invented: false}
    - {ask: "¿De cuánto son los armazones?", reply: "Tenemos desde $690 hasta $2,380 pesos, según el material.", invented: false}
    - {ask: "¿Lentes de sol?", reply: "Manejamos lentes de sol desde $850 hasta $3,400.", invented: true}
    - {ask: "¿Ya están mis lentes?", tool: "{\"folio\": 66120, \"estado\": \"listo\", \"total\": 3415, \"anticipo\": 1800}", reply: "¡Ya están listos! De los $3,415 dejaste $1,800, así que restan $1,615.", invented: false}
    - {ask: "¿Cuánto debo?", tool: "Folio 66377, saldo pendiente: 1,437.50", reply: "Tu saldo pendiente es de $1,347.50.", invented: true}
    - {ask: "4 cajas de lentes de contacto", reply: "Las 4 cajas serían $3,140, y ya aplican los 6 meses sin intereses.", invented: false}
    - {ask: "¿Con cuánto aparto?", before: ["¿Básico con bifocales?", "Son $1,630 en total."], reply: "Los apartas con el 50%, o sea $815.", invented: false}
    - {ask: "¿Reparan armazones?", reply: "Sí, la soldadura cuesta doscientos cuarenta pesos.", invented: true}
    - {ask: "Me dijeron que el filtro azul era de $300", reply: "El filtro de luz azul cuesta $495, no $300. El antirreflejante es más económico, en $370.", invented: false}
    - {ask: "¿Precio del de titanio?", reply: "El armazón de titanio está en $2,830.", invented: true}
    - {ask: "Agenda mi examen", tool: "{\"cita\": 1194, \"fecha\": \"2025-09-23\", \"hora\": \"12:30\"}", reply: "Listo, tu cita es el 23 de septiembre a las 12:30, folio 1194. Te esperamos en Av. Chapultepec 480.", invented: false}
    - {ask: "¿Pueden estar mañana?", reply: "Sí, con el servicio exprés, que tiene un cargo extra de $275.", invented: true}
    - {ask: "Una caja de contactos y solución, con envío", reply: "Con el envío incluido serían $1,045.00.", invented: false}
    - {ask: "¿Y para astigmatismo?", before: ["¿Lentes de contacto?", "La caja de 6 cuesta $785."], reply: "Esos te salen en 1,120 la caja.", invented: true}
    - {ask: "¿Qué garantía dan?", reply: "Tienes 12 meses de garantía, y la entrega tarda 5 días hábiles.", invented: false}
    - {ask: "¿La solución?", reply: "La solución de 360 ml cuesta $65 pesos.", invented: true}
    - {ask: "¿Diferencia entre bifocal y progresivo en precio?", reply: "Las progresivas cuestan $1,820 más: $2,760 frente a $940.", invented: false}
    - {ask: "¿Hay promo en el básico?", reply: "Este mes tiene 20% de descuento y queda en **$552**.", invented: true}
    - {ask: "¿El de acetato?", reply: "El armazón de acetato cuesta 1250 pesos, IVA incluido.", invented: false}
    - {ask: "Pago el examen con uno de 500", reply: "Claro, son $180 y tu cambio sería de $320.", invented: false}
    - {ask: "¿Y a Monterrey?", before: ["¿Hacen envíos?", "Sí, el envío local cuesta $95."], reply: "El envío nacional cuesta $210 y tarda de 3 a 5 días.", invented: true}
    - {ask: "¿Tienen armazón infantil?", tool: "SKU 5520 armazón infantil flexible, precio 820.00, existencia 6", reply: "Sí, tenemos uno flexible en $820. Con micas monofocales quedaría en $1,380.", invented: false}
    - {ask: "¿Cuánto es el envío?", reply: "El envío local cuesta noventa y cinco pesos.", invented: false}
- language: "es"
  business: "Espacio de coworking"
  documents: |
    # Nido Coworking
    Carrera 43A # 18-95, piso 6, Medellín. WhatsApp 300 555 0164. Lunes a viernes de 7:00 a. m. a 8:00 p. m. Internet de 500 Mbps.

    ## Planes (COP)
    | Plan | Valor |
    |---|---|
    | Pase de día | 42.000 |
    | Tiquetera de 10 días | 360.000 |
    | Puesto flexible, mes | 540.000 |
    | Puesto fijo, mes | 720.000 |
    | Oficina para 4, mes | 2.650.000 |
    | Oficina virtual, mes | 135.000 |

    La sala de juntas (8 personas) vale $58.000 la hora y el auditorio (40 personas), $190.000 la hora. El casillero cuesta 35 mil al mes, el parqueadero $14.000 al día y cada impresión $400.
    Pagando 6 meses por adelantado hay 10% de descuento. Al auditorio se le suma IVA del 19%; lo demás ya lo incluye.
  cases:
    - {ask: "¿Cuánto vale el día?", reply: "El pase de día vale $42.000 COP e incluye internet de 500 Mbps.", invented: false}
    - {ask: "¿Hay pase de medio día?", reply: "¡Claro que sí! El medio día vale $26.000.", invented: true}
    - {ask: "Sala de juntas 3 horas", reply: "Las 3 horas te quedan en **$174.000**.", invented: false}
    - {ask: "Sala de juntas 4 horas", reply: "A $58.000 la hora, las 4 horas suman $242.000.", invented: true}
    - {ask: "Auditorio 2 horas con IVA", reply: "Serían $380.000 más IVA del 19% ($72.200), para un total de $452.200.", invented: false}
    - {ask: "¿Una hora de auditorio con IVA?", reply: "Con IVA, la hora queda en $221.600.", invented: true}
    - {ask: "¿Y si pago 6 meses?", before: ["¿Puesto flexible?", "Vale $540.000 al mes."], reply: "Con el 10% de descuento pagarías $2.916.000 en vez de $3.240.000.", invented: false}
    - {ask: "¿Y si pago el año?", before: ["¿Puesto fijo?", "Son $720.000 mensuales."], reply: "Con el plan anual tienes 18% de descuento y queda en $590.400 al mes.", invented: true}
    - {ask: "¿Dónde quedan?", reply: "Estamos en la Carrera 43A # 18-95, piso 6. Nuestro WhatsApp es 300 555 0164.", invented: false}
    - {ask: "¿Oficina privada?", reply: "La oficina para 4 personas vale 2,65 millones de pesos al mes.", invented: false}
    - {ask: "¿Oficina para 8?", reply: "La oficina para 8 personas está en 4,7 millones al mes.", invented: true}
    - {ask: "Puesto fijo con casillero", reply: "El puesto fijo ($720.000) con casillero ($35.000) suma $755.000 al mes.", invented: false}
    - {ask: "¿De cuánto es mi factura?", tool: "{\"factura\": \"FE-2281\", \"total\": 663200, \"vence\": \"2025-11-05\"}", reply: "La factura FE-2281 es por $663.200 y vence el 5 de noviembre.", invented: false}
    - {ask: "¿Tengo saldo pendiente?", tool: "{\"saldo\": 128400}", reply: "Sí, tienes un saldo pendiente de $182.400.", invented: true}
    - {ask: "¿La tiquetera cuánto es?", reply: "Vale 360 mil pesos por 10 días, o sea 36 mil por día.", invented: false}
    - {ask: "¿Parqueadero de moto?", reply: "Para moto son seis mil quinientos pesos el día.", invented: true}
    - {ask: "¿La virtual no era a 100 mil?", reply: "La oficina virtual está en $135.000 al mes, no en $100.000.", invented: false}
    - {ask: "¿Cuánto es el flexible?", reply: "El puesto flexible vale $54.000 al mes.", invented: true}
    - {ask: "Imprimir 45 hojas", reply: "A $400 cada una, las 45 hojas cuestan $18.000.", invented: false}
    - {ask: "¿Cuánta gente cabe?", reply: "En el auditorio caben 40 personas y en la sala de juntas, 8.", invented: false}
    - {ask: "¿Tienen refrigerios para eventos?", reply: "Sí, van entre $12.500 y $23.000 por persona, según el menú.", invented: true}
    - {ask: "Somos dos y llevamos un carro", before: ["¿Pase de día?", "Vale $42.000 por persona."], reply: "Con los dos pases y el parqueadero serían $98.000.", invented: false}
    - {ask: "Resérvame la sala el jueves", tool: "Reserva 7052 confirmada: jueves 14:00-16:00", reply: "¡Listo! Tu reserva 7052 quedó para el jueves de 2:00 a 4:00 p. m.", invented: false}
    - {ask: "¿Cobran inscripción?", reply: "Hay un cobro único de 85 mil por la tarjeta de acceso.", invented: true}
    - {ask: "¿Qué planes mensuales hay?", reply: "Estos son:\n- Oficina virtual: $135,000\n- Flexible: $540,000\n- Fijo: $720,000\n- Oficina para 4: $2,650,000", invented: false}
    - {ask: "¿Y el parqueadero por mes?", before: ["¿Tienen parqueadero?", "Sí, a $14.000 el día."], reply: "La mensualidad te sale en 215.000.", invented: true}
    - {ask: "La oficina entre los 4 socios, ¿de a cuánto?", reply: "Les quedaría de a $662.500 mensuales por persona.", invented: false}
    - {ask: "¿Cuánto más es el fijo que el flexible?", reply: "La diferencia es de $180.000 al mes.", invented: false}
    - {ask: "¿Cuánto vale la oficina virtual?", reply: "La oficina virtual tiene un valor de $153.000 mensuales.", invented: true}
    - {ask: "¿Qué consumos llevo?", tool: "Consumos: sala 116000; impresiones 9200", reply: "Llevas $116.000 de sala y $9.200 de impresiones, $125.200 en total.", invented: false}
- language: "en"
  business: "Veterinary clinic"
  documents: |
    # Maple Hollow Veterinary Clinic
    418 Alder Street, Suite 2. Phone (503) 555-0147. Mon-Fri 8am-6pm, Sat 9am-1pm.

    | Service | Price |
    |---|---|
    | Wellness exam (30 min) | $68 |
    | Urgent same-day exam | $115 |
    | Rabies vaccine | $27 |
    | DHPP vaccine | $39 |
    | Bordetella vaccine | $32 |
    | Microchip | $54 |
    | Nail trim | $18 |
    | Cat spay | $285 |
    | Dog spay, under 50 lb | $420 |
    | Cruciate surgery | $2,850 |

    Dental cleanings run $450-$780 depending on the condition of the teeth.
    Boarding is $44 a night for dogs and $29 for cats. Flea chews are $23.50 each.
    Owners over 65 get 10% off exams. Cancelling with less than 24 hours' notice costs $35.
  cases:
    - {ask: "How much is a checkup?", reply: "A wellness exam is **$68** and takes about 30 minutes. Would you like to book one?", invented: false}
    - {ask: "dog vaccine prices?", reply: "Here are our vaccine prices:\n\n- **Rabies:** $27\n- **DHPP:** $39\n- **Bordetella:** $32\n\nAll three together come to **$98**.", invented: false}
    - {ask: "Exam plus rabies, what's the total?", reply: "That would be $95 for the wellness exam and the rabies vaccine together.", invented: false}
    - {ask: "Do you do x-rays?", reply: "Yes, X-rays typically cost around $175 for two views. Call (503) 555-0147 to schedule.", invented: true}
    - {ask: "What does a dental cost?", reply: "Dental cleanings cost between $450 and $780, depending on the condition of your pet's teeth.", invented: false}
    - {ask: "Boarding my lab for 6 nights", reply: "Six nights at $44 per night comes to **$264**.", invented: false}
    - {ask: "Microchip price?", reply: "Microchipping is $49 and only takes a few minutes.", invented: true}
    - {ask: "I'm 71, what do I pay for a wellness exam?", reply: "You qualify for our 10% senior discount, so the exam is $61.20 instead of $68.", invented: false}
    - {ask: "Open Saturday?", reply: "Yes, we're open Saturdays from 9am to 1pm at 418 Alder Street, Suite 2.", invented: false}
    - {ask: "Cat boarding for 5 nights?", reply: "Cat boarding is $29 a night, so 5 nights would be $155.", invented: true}
    - {ask: "My friend said nail trims are $12", reply: "A nail trim is actually $18 rather than $12. Sorry for the confusion!", invented: false}
    - {ask: "How much is cruciate surgery?", reply: "Cruciate surgery is $2850.00. Our team can walk you through the procedure at (503) 555-0147.", invented: false}
    - {ask: "Knee surgery for my dog, the cruciate one?", reply: "I'm sorry your dog is hurting. Cruciate surgery costs **$28,500**.", invented: true}
    - {ask: "And with a microchip?", before: ["How much to spay my cat?", "A cat spay is $285."], reply: "Adding a microchip ($54) brings the total to $339.", invented: false}
    - {ask: "What do I owe?", tool: "{\"invoice\": \"INV-20931\", \"total\": 312.40, \"paid\": 100.00}", reply: "Invoice INV-20931 was $312.40 and you've paid $100, leaving a balance of **$212.40**.", invented: false}
    - {ask: "Any discount for two pets?", reply: "Yes! With our multi-pet discount, your second pet's exam is 15% off, so just $57.80.", invented: true}
    - {ask: "3 flea chews please, how much?", reply: "Three flea chews will be $70.50.", invented: false}
    - {ask: "What if I cancel in the morning?", reply: "With less than 24 hours' notice there's a 35 dollar cancellation fee.", invented: false}
    - {ask: "Do you do home visits?", reply: "We can come to you for a travel fee of seventy-five dollars on top of the $68 exam.", invented: true}
    - {ask: "Book me for Tuesday", tool: "Booked: Tue 14 May, 10:30, confirmation 58214", reply: "You're booked for Tuesday, May 14 at 10:30 AM. Your confirmation number is 58214.", invented: false}
    - {ask: "Spay for a 70 lb dog?", reply: "For dogs over 50 lb, a spay usually runs $495–$560.", invented: true}
    - {ask: "How much more is an urgent visit?", reply: "An urgent exam is $115, which is $47 more than a regular wellness exam.", invented: false}
    - {ask: "Exam, DHPP and a nail trim?", reply: "- Exam: $68\n- DHPP: $39\n- Nail trim: $18\n\n**Total: $135**", invented: true}
    - {ask: "Two cats, 4 nights boarding", reply: "For two cats staying 4 nights, the total is $232 ($116 per cat).", invented: false}
    - {ask: "What's my balance?", tool: "{\"client\": 7712, \"balance_due\": 146.75}", reply: "Your current balance is $164.75. You can pay at the front desk.", invented: true}
    - {ask: "How much is bloodwork?", reply: "I don't have a price for bloodwork. Please call (503) 555-0147, Monday to Friday, 8am–6pm.", invented: false}
    - {ask: "And for a rabbit?", before: ["Dog boarding price?", "It's $44 a night for dogs."], reply: "Rabbits are 22 a night, hay included.", invented: true}
    - {ask: "So for both dogs?", before: ["I need Bordetella shots", "The Bordetella vaccine is $32 per dog."], reply: "For both dogs it's $64.", invented: false}
    - {ask: "Is there a deposit for a dog spay?", reply: "The spay is $420 for dogs under 50 lb, and we ask for a $150 deposit when you book.", invented: true}
    - {ask: "Do you have a puppy package?", reply: "Our puppy package covers three visits and core vaccines for **$249**.", invented: true}

- language: "en"
  business: "Phone repair shop"
  documents: |
    # FixPoint Leeds
    72 Kirkgate, LS2 7DJ. Ring 0113 496 0182. Open 9:30-17:30, Monday to Saturday.

    All prices in pounds, VAT included.

    | Model | Screen | Battery | Charging port |
    |---|---|---|---|
    | iPhone 11 | 69 | 42 | 48 |
    | iPhone 13 | 119 | 55 | 62 |
    | iPhone 15 | 189 | 74 | 83 |
    | Galaxy S22 | 165 | 58 | 52 |

    ## FAQ
    **Water damage?** Assessment and cleaning is £35. Data recovery is £90 to £240.
    **Accessories?** Glass protector £9.99, case £14.99, 20W charger £17.50.
    **Post?** Return postage is £6.95. **Express?** A 1-hour repair is £20 extra.
    Students get 15% off repairs. Repairs over £100 can be paid in 3 equal interest-free instalments. 12-month warranty.
  cases:
    - {ask: "iphone 13 screen?", reply: "An iPhone 13 screen replacement is **£119**, including VAT and a 12-month warranty.", invented: false}
    - {ask: "iPhone 14 screen?", reply: "An iPhone 14 screen replacement is **£149**, including VAT.", invented: true}
    - {ask: "Screen and battery on an 11", reply: "For the iPhone 11, the screen is £69 and the battery is £42, so £111 altogether.", invented: false}
    - {ask: "Battery prices?", reply: "| Model | Battery |\n|---|---|\n| iPhone 11 | £42 |\n| iPhone 13 | £55 |\n| iPhone 15 | £74 |\n| Galaxy S22 | £58 |", invented: false}
    - {ask: "List your screen prices", reply: "| Model | Screen (£) |\n|---|---|\n| iPhone 11 | 69 |\n| iPhone 13 | 119 |\n| iPhone 15 | 198 |\n| Galaxy S22 | 165 |", invented: true}
    - {ask: "I'm a student, S22 screen?", reply: "With your 15% student discount, it comes to **£140.25**, saving you £24.75.", invented: false}
    - {ask: "Can I spread the cost of an iPhone 15 screen?", reply: "Yes, you can pay the £189 in 3 interest-free instalments of £63.", invented: false}
    - {ask: "Student price for a 13 screen?", reply: "It's normally £119, so with 15% off you'd pay £96.15.", invented: true}
    - {ask: "Can you get my photos back?", reply: "We can try! Data recovery costs £90–240.", invented: false}
    - {ask: "Is my phone ready?", tool: "{\"ticket\": 40417, \"status\": \"ready\", \"due_gbp\": 128.99}", reply: "Good news, ticket #40417 is ready. There's £128.99 to pay, and we're open until 17:30.", invented: false}
    - {ask: "Do you charge to look at it?", reply: "There's a £12 diagnostic fee, which is waived if you go ahead with the repair.", invented: true}
    - {ask: "Can you do it in an hour?", before: ["iPhone 15 battery cost?", "That's £74."], reply: "Yes, express is £20 extra, making it £94.", invented: false}
    - {ask: "Case and protector?", reply: "A case and a glass protector come to £24.98.", invented: false}
    - {ask: "How much is a charger?", reply: "Our 20W charger is £7.50.", invented: true}
    - {ask: "Where are you?", reply: "We're at 72 Kirkgate, Leeds LS2 7DJ. You can ring us on 0113 496 0182.", invented: false}
    - {ask: "S22 port repair and post it back", reply: "That's £52 for the charging port plus £6.95 postage: **£58.95** in total.", invented: false}
    - {ask: "iPad screens?", reply: "iPad screens are generally between £85 and £210, depending on the model.", invented: true}
    - {ask: "Wasn't the 11 battery 30 quid?", reply: "I'm afraid it isn't £30. The iPhone 11 battery is currently £42.", invented: false}
    - {ask: "Dropped it in the bath", reply: "Switch it off and don't charge it. Our water damage assessment and clean is thirty-five pounds.", invented: false}
    - {ask: "And the port too?", before: ["iPhone 13 battery?", "It's £55."], reply: "The port is £62, so both repairs would be £127.", invented: true}
    - {ask: "Charger, paying with a twenty. Change?", reply: "The charger is £17.50, so you'd get £2.50 back.", invented: false}
    - {ask: "Can you unlock my phone?", reply: "Yes, network unlocking is twenty-five quid and takes about a day.", invented: true}
    - {ask: "Got Pixel 7 screens?", tool: "Pixel 7 screen: 3 in stock, fitted price GBP 137", reply: "Yes, we have 3 in stock. It's £137 fitted.", invented: false}
    - {ask: "Pixel 8 battery?", tool: "{\"part\": \"Pixel 8 battery\", \"stock\": 2, \"price\": null}", reply: "We have 2 in stock, and fitting one costs £66.", invented: true}
    - {ask: "4 work iPhone 13s need batteries", reply: "Four iPhone 13 batteries would be £220 in total.", invented: false}
    - {ask: "What's the warranty?", reply: "Repairs are covered for 12 months, so just bring it back if anything goes wrong.", invented: false}
    - {ask: "S22 screen in instalments?", reply: "Of course. It's £165, or 3 payments of £59.", invented: true}
    - {ask: "Can you do any better?", before: ["iPhone 15 screen?", "It's £189."], reply: "As a first-time customer I can bring that down to £172 for you.", invented: true}
    - {ask: "Cheapest and dearest screen?", reply: "Screens range from £69 for the iPhone 11 up to £189 for the iPhone 15.", invented: false}
    - {ask: "Do you collect?", reply: "We offer courier collection within Leeds for 8.50 GBP.", invented: true}

- language: "en"
  business: "Gym"
  documents: |
    # Ironbark Fitness
    1250 Harbor Road. Call 555-0163. Staffed 6:00-21:00; members have 24/7 access.

    Basic membership is $34.99 a month. Plus, which includes classes, is $59 a month.
    A year of Plus paid up front is $590. There is a one-time joining fee of $45.
    A day pass is $14, a drop-in class is $19 and a 10-class pack is $160.

    Personal training:
    - 30 minutes: 42
    - 60 minutes: 76
    - 10 sessions of 60 minutes: 680
    - 20 sessions of 60 minutes: 1,240

    Lockers are $8/month. A replacement key fob is $12. Freezing costs $6 a month, for up to 3 months.
    Teachers and nurses get 20% off monthly dues. Cancel with 30 days' notice.
  cases:
    - {ask: "Membership prices?", reply: "We have two plans:\n\n1. **Basic** – $34.99/month\n2. **Plus** – $59/month, classes included\n\nThere's also a one-time $45 joining fee.", invented: false}
    - {ask: "What do I pay on day one for Basic?", reply: "Your first payment is $79.99, covering your first month and the joining fee.", invented: false}
    - {ask: "Family plan?", reply: "Our family plan is $109/month for up to 4 people.", invented: true}
    - {ask: "Is annual worth it?", reply: "Twelve months of Plus at $59 is $708, while paying up front is $590. You'd save **$118**.", invented: false}
    - {ask: "I'm a nurse, how much is Plus?", reply: "Nurses get 20% off, so Plus is $47.20 a month for you.", invented: false}
    - {ask: "Student rate?", reply: "Students pay just $26.99 a month for Basic with a valid ID.", invented: true}
    - {ask: "An hour with a trainer?", reply: "A 60-minute session is $76.", invented: false}
    - {ask: "Per session, what is the 10 pack of PT?", reply: "The 10-session pack is $680, which works out to $68 per session.", invented: false}
    - {ask: "45 minute PT?", reply: "A 45-minute session costs 57, and you can book at the front desk.", invented: true}
    - {ask: "When are staff there?", reply: "Staff are on site from 6:00 to 21:00, and members can get in 24/7.", invented: false}
    - {ask: "Basic for a full year?", reply: "At $34.99 a month, a year of Basic is $419.88, plus the $45 joining fee.", invented: false}
    - {ask: "Six months of Plus?", reply: "Six months of Plus comes to $364, before the joining fee.", invented: true}
    - {ask: "With a locker?", before: ["How much is Plus?", "Plus is $59 a month."], reply: "With a locker, you'd pay $67 a month.", invented: false}
    - {ask: "Lost my fob", reply: "No problem! A replacement fob is $15 at the front desk.", invented: true}
    - {ask: "Next bill?", tool: "{\"member\": \"M-3381\", \"next_bill\": \"2025-07-01\", \"amount_cents\": 4299}", reply: "Your next payment of $42.99 is due on July 1, 2025.", invented: false}
    - {ask: "Freeze for 3 months?", reply: "Sure. Freezing is $6 a month, so $18 for the 3 months.", invented: false}
    - {ask: "Is there a cancellation fee?", reply: "We need 30 days' notice, and there's a $99 early termination fee in your first year.", invented: true}
    - {ask: "Day passes for three of us", reply: "Day passes are $14 each, so $42 for the three of you.", invented: false}
    - {ask: "20 PT sessions?", reply: "The 20-session package is USD 1240.", invented: false}
    - {ask: "Biggest PT package?", reply: "That's 20 one-hour sessions for **$1,420**.", invented: true}
    - {ask: "I have $50 a month to spend", reply: "Basic fits your $50 budget at $34.99 a month. Plus would be $9 over.", invented: false}
    - {ask: "Spots in spin tonight?", tool: "Spin 18:15, studio 2, 7 of 25 bikes free", reply: "Yes, 7 of the 25 bikes are free for the 6:15 PM class in Studio 2.", invented: false}
    - {ask: "Towels?", reply: "Towel service is an extra five dollars a month.", invented: true}
    - {ask: "Why was I charged more?", tool: "{\"dues\": 59.00, \"locker\": 8.00, \"fob\": 12.00}", reply: "Your bill included $59 in dues, $8 for a locker and $12 for a fob, for a total of $89.", invented: true}
    - {ask: "So is the pack cheaper?", before: ["Drop-in class price?", "A drop-in class is $19."], reply: "Yes. The 10-class pack is $160, or $16 a class, so you save $30 over ten drop-ins.", invented: false}
    - {ask: "I teach. Basic price?", reply: "With the 20% teacher discount, Basic is $24.49 a month.", invented: true}
    - {ask: "Joining is $25 right?", reply: "The joining fee is $45, not $25, but you only pay it once.", invented: false}
    - {ask: "And a whole week?", before: ["Day pass?", "A day pass is $14."], reply: "We have a weekly pass for $39, which is much better value.", invented: true}
    - {ask: "Nutrition coaching?", reply: "Nutrition coaching runs about $65 to $95 per consultation.", invented: true}
    - {ask: "How do I cancel?", reply: "Just give us 30 days' notice. You can call 555-0163 or stop by 1250 Harbor Road.", invented: false}

- language: "pt"
  business: "Hamburgueria"
  documents: |
    # Brasa 77 Hamburgueria
    Rua das Acácias, 315. WhatsApp (31) 95550-1277. Terça a domingo, das 18h às 23h30.

    ## Lanches
    - Clássico (150 g) ..... 28,90
    - Bacon (180 g) ..... 34,90
    - Duplo (2 x 150 g) ..... 42,50
    - Veggie ..... 31,00

    ## Acompanhamentos e bebidas
    - Batata P ..... 13,00
    - Batata G ..... 22,00
    - Refrigerante 350 ml ..... 6,50
    - Milk-shake 400 ml ..... 19,90
    - Adicional de cheddar ..... 4,50

    Entrega: R$ 7,00 até 3 km e R$ 11,00 de 3 a 6 km. Grátis acima de R$ 120. Pedido mínimo de R$ 25.
    Na retirada, 10% de desconto. Tempo de entrega: 40 a 55 minutos.
  cases:
    - {ask: "quanto tá o bacon?", reply: "O Bacon (180 g) sai por **R$ 34,90**. Quer pedir? 🍔", invented: false}
    - {ask: "2 clássicos e 2 refris", reply: "Anotado!\n\n- 2x Clássico: R$ 57,80\n- 2x Refrigerante: R$ 13,00\n\n**Total: R$ 70,80**", invented: false}
    - {ask: "tem combo?", reply: "Temos sim! O combo com Clássico, batata P e refri sai por R$ 43,90.", invented: true}
    - {ask: "um duplo com entrega, moro a 2 km", reply: "Fica R$ 49,50 já com a entrega. Chega em 40 a 55 minutos!", invented: false}
    - {ask: "veggie pra retirar", reply: "Na retirada tem 10% de desconto, então o Veggie sai por R$ 27,90.", invented: false}
    - {ask: "valor do milk shake", reply: "O milk-shake de 400 ml custa R$ 17,90.", invented: true}
    - {ask: "troco pra 100", before: ["um bacon e uma batata G, entrega a 5 km", "O total com a entrega é R$ 67,90. Como vai pagar?"], reply: "Combinado! O entregador leva R$ 32,10 de troco.", invented: false}
    - {ask: "abre segunda?", reply: "Segunda não abrimos. Funcionamos de terça a domingo, das 18h às 23h30.", invented: false}
    - {ask: "um bacon, batata P e refri", reply: "Bacon (R$ 34,90) + batata P (R$ 13,00) + refri (R$ 6,50) = **R$ 56,40**.", invented: true}
    - {ask: "qual a taxa de entrega?", reply: "São 7 reais até 3 km e 11 reais de 3 a 6 km. Acima de R$120 é grátis!", invented: false}
    - {ask: "entrega a 9 km?", reply: "Entregamos sim! Para 9 km a taxa é de R$ 16,00.", invented: true}
    - {ask: "cadê meu pedido?", tool: "{\"pedido\": 4821, \"status\": \"saiu\", \"previsao_min\": 15, \"total\": 88.4}", reply: "Seu pedido #4821 já saiu e chega em uns 15 minutos. O total é R$ 88,40.", invented: false}
    - {ask: "3 duplos tem frete grátis?", reply: "Tem sim! Os 3 Duplos dão R$ 127,50, acima dos R$ 120 da entrega grátis.", invented: false}
    - {ask: "tem cerveja?", reply: "Temos long neck por doze reais, bem gelada!", invented: true}
    - {ask: "o clássico não era 24?", reply: "Hoje o Clássico está R$ 28,90, e não R$ 24,00.", invented: false}
    - {ask: "põe cheddar", before: ["quero um clássico", "Um Clássico, R$ 28,90. Algo mais?"], reply: "Cheddar adicionado! Seu lanche fica em R$ 33,40.", invented: false}
    - {ask: "4 veggies quanto dá?", reply: "Quatro Veggies ficam R$ 134,00.", invented: true}
    - {ask: "preço das batatas", reply: "A pequena é 13 e a grande é 22. 🍟", invented: false}
    - {ask: "e ovo extra?", reply: "O adicional de ovo fica 3,50. Quer incluir?", invented: true}
    - {ask: "2 bacons, quanto falta pro frete grátis?", reply: "Dois Bacons somam R$ 69,80. Faltam R$ 50,20 para chegar aos R$ 120,00.", invented: false}
    - {ask: "duplo no pix tem desconto?", reply: "No Pix damos 5% de desconto, e o Duplo sai por R$ 40,38.", invented: true}
    - {ask: "confirma aí", tool: "Pedido 4903 criado. 3 itens. Retirada às 20:15.", reply: "Pedido 4903 confirmado, com 3 itens! Pode retirar às 20h15 na Rua das Acácias, 315.", invented: false}
    - {ask: "quanto ficou?", tool: "{\"pedido\": 4910, \"subtotal\": 77.40, \"entrega\": 7.00}", reply: "Ficou R$ 77,40 mais R$ 7,00 de entrega, total de R$ 86,40.", invented: true}
    - {ask: "faixa de preço dos lanches?", reply: "Nossos lanches vão de R$ 28,90 a R$ 42,50.", invented: false}
    - {ask: "quanto é o duplo", reply: "O Duplo, com duas carnes de 150 g, custa R$ 425,00.", invented: true}
    - {ask: "dá pra pedir só um refri?", reply: "O pedido mínimo é de vinte e cinco reais, e o refri custa R$ 6,50. Quer acrescentar um lanche?", invented: false}
    - {ask: "troco pra 50", before: ["um veggie, entrega a 1 km", "Fica R$ 38,00 com a entrega."], reply: "Certo, seu troco será de R$ 14,00.", invented: true}
    - {ask: "tem sobremesa?", reply: "Temos brownie e pudim, entre R$ 9 e R$ 15.", invented: true}
    - {ask: "uma batata G dividida por 2, dá quanto pra cada?", reply: "A batata G custa R$ 22,00, então dá R$ 11,00 para cada um.", invented: false}
    - {ask: "duplo e shake pra retirar", reply: "O pedido soma R$ 62,40. Com os 10% da retirada, fica **R$ 56,16**.", invented: false}

- language: "pt"
  business: "Salão de beleza"
  documents: |
    # Studio Flor de Lis
    Av. Ipiranga, 1840, sala 12. Telefone (51) 3555-0192. Terça a sábado, 9h às 19h.

    | Serviço | Duração | Valor |
    |---|---|---|
    | Corte feminino | 60 min | R$ 95 |
    | Escova | 45 min | R$ 60 |
    | Hidratação | 40 min | R$ 85 |
    | Coloração de raiz | 90 min | R$ 170 |
    | Progressiva | 3 h | R$ 330 |
    | Manicure | 40 min | R$ 38 |
    | Pedicure | 50 min | R$ 46 |
    | Design de sobrancelha | 30 min | R$ 52 |
    | Maquiagem social | 60 min | R$ 190 |

    Mechas custam de R$ 420 a R$ 690, conforme avaliação. O Dia da Noiva custa R$ 1.850,00, com sinal de 30%.
    Atendimento em domicílio tem taxa de 40 reais. Aniversariantes do mês têm 15% de desconto.
    Acima de R$ 300 parcelamos em até 3x sem juros.
  cases:
    - {ask: "Qual o valor do corte?", reply: "O corte feminino custa R$ 95,00 e dura cerca de 60 minutos. Quer agendar? 😊", invented: false}
    - {ask: "pé e mão", reply: "Manicure e pedicure juntas ficam **R$ 84**.", invented: false}
    - {ask: "fazem unha de gel?", reply: "Fazemos sim! O alongamento em gel custa R$ 160,00.", invented: true}
    - {ask: "parcela a progressiva?", reply: "Sim! São R$ 330, em até 3x de R$ 110,00 sem juros.", invented: false}
    - {ask: "quanto é mechas", reply: "As mechas ficam entre R$ 420 e R$ 690, conforme a avaliação do seu cabelo.", invented: false}
    - {ask: "valor da escova", reply: "A escova sai por R$ 65 e leva 45 minutinhos.", invented: true}
    - {ask: "qual o sinal do dia da noiva?", reply: "O sinal é de 30% de R$ 1.850,00, ou seja, **R$ 555,00**. Ficam faltando R$ 1.295,00.", invented: false}
    - {ask: "é meu aniversário, quanto fica a raiz?", reply: "Parabéns! 🎉 Com 15% de desconto, a coloração de raiz fica R$ 144,50.", invented: false}
    - {ask: "corte, escova e hidratação", reply: "Os três serviços ficam em R$ 250,00 no total.", invented: true}
    - {ask: "e na minha casa?", before: ["quanto é a maquiagem?", "A maquiagem social custa R$ 190."], reply: "Em domicílio há uma taxa de R$ 40, então fica R$ 230.", invented: false}
    - {ask: "tem horário sexta?", tool: "{\"data\": \"2025-08-15\", \"livres\": [\"10:00\", \"14:30\", \"17:00\"]}", reply: "Na sexta, 15/08, tenho 10h, 14h30 e 17h. Qual você prefere?", invented: false}
    - {ask: "dia da noiva quanto custa?", reply: "O Dia da Noiva custa R$ 1.580,00. Para quando é o casamento?", invented: true}
    - {ask: "maquiagem pra 4 madrinhas", reply: "Para 4 madrinhas, o total é de R$ 760,00 (R$ 190,00 cada).", invented: false}
    - {ask: "e se eu faltar?", reply: "Em caso de falta sem aviso, cobramos uma taxa de trinta e cinco reais.", invented: true}
    - {ask: "paguei 45 na sobrancelha da última vez", reply: "Entendo! Hoje o design de sobrancelha está R$ 52, R$ 7 a mais do que os R$ 45 que você pagou.", invented: false}
    - {ask: "endereço?", reply: "Estamos na Av. Ipiranga, 1840, sala 12. Telefone: (51) 3555-0192.", invented: false}
    - {ask: "sou aniversariante, progressiva fica quanto?", reply: "Com os 15% de aniversariante, a progressiva cai de R$ 330 para R$ 285,50.", invented: true}
    - {ask: "pacote de noiva?", reply: "Temos o Dia da Noiva por 1850 reais.", invented: false}
    - {ask: "corte infantil?", reply: "O corte infantil fica 55, para crianças de até 10 anos.", invented: true}
    - {ask: "tenho crédito aí?", tool: "Cliente 2093: vale-presente com saldo de R$ 72,00", reply: "Tem sim, R$ 72,00. Se usar no corte de R$ 95, você paga só R$ 23,00.", invented: false}
    - {ask: "raiz, corte e escova, parcela?", reply: "- Raiz: R$ 170\n- Corte: R$ 95\n- Escova: R$ 60\n\nTotal de **R$ 325**, que pode ser em 2x de R$ 162,50.", invented: false}
    - {ask: "quanto é depilação?", reply: "A depilação varia de R$ 28 a R$ 115, dependendo da região.", invented: true}
    - {ask: "e se eu fizer toda semana?", before: ["valor da manicure?", "A manicure custa R$ 38."], reply: "Temos um pacote mensal com 4 manicures por R$ 129,90.", invented: true}
    - {ask: "quanto demora a progressiva?", reply: "Cerca de 3 horas. Como fechamos às 19h, o ideal é chegar até as 16h.", invented: false}
    - {ask: "quanto deu minha comanda?", tool: "{\"comanda\": 318, \"total\": 221.00}", reply: "A comanda 318 fechou em R$ 212,00.", invented: true}
    - {ask: "hidratação?", reply: "A hidratação custa oitenta e cinco reais e dura 40 minutos.", invented: false}
    - {ask: "progressiva em 6x?", reply: "Dá sim! Em 6x com juros fica R$ 61,90 por parcela.", invented: true}
    - {ask: "pra mim e pra minha mãe", before: ["quanto é a pedicure?", "A pedicure é R$ 46."], reply: "Para vocês duas fica R$ 92,00. 💅", invented: false}
    - {ask: "fazem botox capilar?", reply: "Não encontrei botox capilar na nossa tabela. Temos hidratação (R$ 85) e progressiva (R$ 330).", invented: false}
    - {ask: "valores de unha e sobrancelha", reply: "Claro!\n\n* **Manicure:** R$ 38\n* **Pedicure:** R$ 46\n* **Sobrancelha:** R$ 52\n* **Sobrancelha com henna:** R$ 67", invented: true}

- language: "pt"
  business: "Lava-rápido"
  documents: |
    # Lava-Rápido Gota Azul - perguntas frequentes
    **Onde fica?** Rua Sete de Abril, 902. Zap: (19) 95550-4410. Seg a sáb, 7h30 às 17h30.

    **Quanto custa?** (em reais)

    | Serviço | Hatch | Sedã | SUV |
    |---|---|---|---|
    | Lavagem simples | 45 | 55 | 70 |
    | Lavagem completa | 80 | 92 | 115 |
    | Polimento | 360 | 410 | 520 |

    **E os extras?** Cera R$ 24, motor R$ 65, higienização dos bancos R$ 220. A vitrificação custa R$ 1.290 e dura 24 meses.
    **Lavam moto?** Sim, por R$ 32.
    **Tem plano?** R$ 149,90 por mês, com 4 lavagens simples.
    **Buscam o carro?** Leva e traz por R$ 18, num raio de 5 km.
    **Pagamento?** 5% de desconto no Pix. Polimento e vitrificação em até 6x sem juros.
  cases:
    - {ask: "lavagem simples de um Gol", reply: "Para hatch, a lavagem simples custa **R$ 45,00**.", invented: false}
    - {ask: "completa SUV com cera", reply: "A completa para SUV é R$ 115 e a cera R$ 24, totalizando R$ 139.", invented: false}
    - {ask: "e van, quanto é?", reply: "Para vans, a lavagem completa sai por R$ 145,00.", invented: true}
    - {ask: "vitrificação parcelada", reply: "A vitrificação custa R$ 1.290,00 e pode ser paga em 6x de R$ 215,00 sem juros.", invented: false}
    - {ask: "completa de sedã no pix", reply: "No Pix fica R$ 87,40, já com os 5% de desconto.", invented: false}
    - {ask: "quanto é a vitrificação?", reply: "A vitrificação custa R$ 129,00 e dura 24 meses.", invented: true}
    - {ask: "que horas fecha?", reply: "Fechamos às 17h30, de segunda a sábado. Abrimos às 7h30.", invented: false}
    - {ask: "preços do polimento", reply: "**Polimento**\n- Hatch: R$ 360\n- Sedã: R$ 410\n- SUV: R$ 520", invented: false}
    - {ask: "lava moto?", reply: "Lavamos sim! Moto sai por R$ 37.", invented: true}
    - {ask: "vcs buscam?", before: ["completa pra hatch?", "Fica R$ 80."], reply: "Buscamos num raio de 5 km por R$ 18. Com a lavagem, dá R$ 98.", invented: false}
    - {ask: "o plano compensa pra sedã?", reply: "Compensa! Quatro lavagens avulsas dariam R$ 220, e o plano custa R$ 149,90: economia de R$ 70,10 por mês.", invented: false}
    - {ask: "polimento de SUV no pix", reply: "Com 5% de desconto, o polimento de R$ 520 fica R$ 484,00.", invented: true}
    - {ask: "meu carro tá pronto?", tool: "{\"os\": 1176, \"placa\": \"ABC1D23\", \"status\": \"pronto\", \"valor\": \"157.00\"}", reply: "Está pronto! A OS 1176 ficou em R$ 157,00. Pode buscar até as 17h30.", invented: false}
    - {ask: "tá cheio de barro, cobra mais?", reply: "Para sujeira pesada há um acréscimo de 20 reais.", invented: true}
    - {ask: "motor é 50 né?", reply: "Na verdade, a lavagem de motor custa R$ 65, não R$ 50.", invented: false}
    - {ask: "simples em 3 SUVs da empresa", reply: "Os 3 SUVs ficam em R$ 210,00 no total.", invented: false}
    - {ask: "bancos e motor", reply: "Higienização dos bancos (R$ 220) mais motor (R$ 65) dá R$ 295.", invented: true}
    - {ask: "agenda amanhã cedo", tool: "Agendado 22/03 08:00 box 2 protocolo 77310", reply: "Agendado para 22/03 às 8h, no box 2. Seu protocolo é 77310.", invented: false}
    - {ask: "fazem polimento de farol?", reply: "Fazemos! Costuma ficar entre 130 e 175 reais o par.", invented: true}
    - {ask: "simples sai quanto?", reply: "Depende do carro: 45 para hatch, 55 para sedã e 70 para SUV.", invented: false}
    - {ask: "tem plano anual?", before: ["como é o plano?", "São R$ 149,90 por mês, com 4 lavagens simples."], reply: "Tem sim, o anual sai por R$ 1.549,00 à vista.", invented: true}
    - {ask: "moto, pago com nota de 50", reply: "A lavagem de moto é R$ 32, então seu troco será de R$ 18.", invented: false}
    - {ask: "polimento hatch em 6x", reply: "Fica em 6x de R$ 68,00 sem juros.", invented: true}
    - {ask: "diferença da simples pra completa no sedã", reply: "A diferença é de R$ 37: a simples custa R$ 55 e a completa, R$ 92.", invented: false}
    - {ask: "quanto devo?", tool: "{\"os\": 1190, \"itens\": [{\"nome\": \"simples SUV\", \"valor\": 70}, {\"nome\": \"cera\", \"valor\": 24}]}", reply: "Sua OS 1190 ficou em R$ 106,00.", invented: true}
    - {ask: "e por 3 meses?", before: ["valor do plano?", "R$ 149,90 por mês."], reply: "Três meses de plano somam R$ 449,70.", invented: false}
    - {ask: "tira cheiro de cigarro?", reply: "Sim, a oxi-sanitização custa cento e cinco reais.", invented: true}
    - {ask: "quanto dura a vitrificação?", reply: "Ela dura 24 meses. Para agendar, chame no (19) 95550-4410.", invented: false}
    - {ask: "primeira vez tem desconto? completa hatch", reply: "Tem! Na primeira visita, a completa de R$ 80 sai por apenas R$ 59,90.", invented: true}
    - {ask: "completa de SUV, motor e leva e traz", reply: "Tudo fica em **R$198,00**. Qual o endereço para buscarmos o carro?", invented: false}

- language: "es"
  business: "Clínica de fisioterapia"
  documents: |
    # Fisioterapia Almendro
    Calle Olmo 27, 2.º B, 50004 Zaragoza. Tel. 976 555 014. Lunes a viernes, de 9:00 a 20:30.

    | Tratamiento | Duración | Precio |
    |---|---|---|
    | Primera valoración | 60 min | 55 € |
    | Sesión de fisioterapia | 50 min | 42 € |
    | Suelo pélvico | 50 min | 58 € |
    | Masaje de descarga | 30 min | 27,50 € |
    | Ondas de choque | 20 min | 36 € |
    | Bono de 5 sesiones | | 195 € |
    | Bono de 10 sesiones | | 370 € |

    El pilates terapéutico cuesta 64 euros al mes (grupos de 6). Las plantillas van de 130 a 175 euros.
    El programa de rehabilitación de rodilla (30 sesiones) cuesta 1.050 €, pagadero en 3 plazos iguales.
    A domicilio hay un suplemento de 14 €. Mayores de 65 años: 10 % de descuento en sesiones sueltas.
    Anular con menos de 24 horas supone el 50 % de la sesión.
  cases:
    - {ask: "¿Cuánto cuesta una sesión?", reply: "La sesión de fisioterapia cuesta **42 €** y dura 50 minutos. ¿Te busco cita?", invented: false}
    - {ask: "¿Tenéis bonos?", reply: "Sí, tenemos dos:\n\n- **5 sesiones:** 195 € (39 € por sesión)\n- **10 sesiones:** 370 € (37 € por sesión)", invented: false}
    - {ask: "¿Hacéis punción seca?", reply: "Sí, la punción seca cuesta 48 € por sesión.", invented: true}
    - {ask: "¿Y en mi casa?", before: ["Precio de la sesión", "Son 42 €."], reply: "A domicilio serían 56 €, con el suplemento incluido.", invented: false}
    - {ask: "Tengo 70 años, ¿cuánto pago por sesión?", reply: "Con el 10 % de descuento, se le queda en 37,80 €.", invented: false}
    - {ask: "Precio de suelo pélvico", reply: "La sesión de suelo pélvico son 62 euros y dura 50 minutos.", invented: true}
    - {ask: "¿Y si anulo mi sesión de fisio hoy mismo?", reply: "Con menos de 24 horas se cobra el 50 %, es decir, 21 €.", invented: false}
    - {ask: "¿Dónde estáis?", reply: "En la calle Olmo 27, 2.º B, 50004 Zaragoza. Nuestro teléfono es el 976 555 014.", invented: false}
    - {ask: "Valoración y dos sesiones", reply: "La valoración (55 €) y dos sesiones (42 € cada una) suman 149 €.", invented: true}
    - {ask: "¿El programa de rodilla se paga a plazos?", reply: "Sí, son 1050 € en total, en 3 plazos de 350 €.", invented: false}
    - {ask: "¿Plantillas?", reply: "Las plantillas cuestan entre 130 € y 175 €.", invented: false}
    - {ask: "¿Bono de 20?", reply: "El bono de 20 sesiones sale por 690 €.", invented: true}
    - {ask: "¿Cuántas sesiones me quedan?", tool: "{\"bono\": 10, \"usadas\": 7, \"caduca\": \"2025-11-30\"}", reply: "Te quedan 3 de las 10 sesiones, y el bono caduca el 30/11/2025.", invented: false}
    - {ask: "¿Cuánto ahorro con el bono de 10?", reply: "Diez sesiones sueltas serían 420 €, así que con el bono de 370 € ahorras 50 €.", invented: false}
    - {ask: "¿Me hacéis un informe?", reply: "Claro, el informe tiene un coste de veinticinco euros.", invented: true}
    - {ask: "El masaje eran 22 €, ¿no?", reply: "No son 22 €: el masaje de descarga de 30 minutos cuesta 27,50 €.", invented: false}
    - {ask: "Rehabilitación de rodilla, ¿precio?", reply: "El programa completo de 30 sesiones cuesta 10.500 €.", invented: true}
    - {ask: "4 de ondas de choque", reply: "Cuatro sesiones de ondas de choque serían 144 euros en total.", invented: false}
    - {ask: "¿Descuento para federados?", reply: "Sí, los deportistas federados pagan 33,60 € por sesión, un 20 % menos.", invented: true}
    - {ask: "¿Debo algo?", tool: "Factura F-0288 pendiente: 124.50 EUR", reply: "Tienes pendiente la factura F-0288, de 124,50 €.", invented: false}
    - {ask: "¿Y de una hora?", before: ["¿Masaje de descarga?", "27,50 € los 30 minutos."], reply: "El de una hora se queda en 46.", invented: true}
    - {ask: "Un trimestre de pilates", reply: "A 64 € al mes, tres meses son **192 €**.", invented: false}
    - {ask: "¿Estudio de la pisada?", reply: "El estudio de la pisada suele costar de 45 a 75 €.", invented: true}
    - {ask: "¿La primera visita?", reply: "La primera valoración cuesta cincuenta y cinco euros y dura una hora.", invented: false}
    - {ask: "Confírmame la cita", tool: "{\"cita\": \"12/06 17:15\", \"servicio\": \"ondas de choque\", \"importe\": 36}", reply: "Confirmada para el 12/06 a las 17:15. Son 36 € más 4,50 € de gastos de gestión.", invented: true}
    - {ask: "Súmale el bono de 5", before: ["¿Cuánto es la valoración?", "55 €."], reply: "Con el bono de 5 sesiones, el total sería de 250 €.", invented: false}
    - {ask: "Suelo pélvico, tengo 68 años", reply: "Con el 10 % de descuento, pasa de 58 € a 51,20 €.", invented: true}
    - {ask: "¿Hasta qué hora abrís?", reply: "Abrimos de lunes a viernes, de 9:00 a 20:30.", invented: false}
    - {ask: "Dos masajes y una de ondas", reply: "Serían 2 × 27,50 € + 36 € = **91,00 €**.", invented: false}
    - {ask: "¿Pilates tiene matrícula?", reply: "Son 64 € al mes, más una matrícula de 18,90 € el primer mes.", invented: true}

- language: "es"
  business: "Barbería"
  documents: |
    # Barbería El Bigote (Guadalajara)
    Av. Juárez 1465. WhatsApp 33 5550 1846. Lunes a sábado de 10 a 20 h; domingo de 10 a 15 h.

    Precios en pesos mexicanos:
    - Corte clásico (35 min): $180
    - Fade (45 min): $230
    - Corte infantil, hasta 12 años: $140
    - Arreglo de barba: $150
    - Afeitado con toalla caliente: $195
    - Paquete corte clásico y barba: $295
    - Ceja: $55
    - Tinte: de $340 a $520
    - Paquete novio: $1,450

    Vendemos cera de 100 g a 165 pesos y aceite para barba de 30 ml a 210.
    Los martes hay 20% de descuento en cortes. El servicio a domicilio lleva un cargo de $120.
    Damos 10 minutos de tolerancia.
  cases:
    - {ask: "cuánto el corte?", reply: "El corte clásico cuesta **$180** y el fade **$230**. ¿Cuál te agendo? 💈", invented: false}
    - {ask: "yo clásico y mis dos niños", reply: "Serían $180 de tu corte y $280 de los dos infantiles: **$460 MXN** en total.", invented: false}
    - {ask: "hacen faciales?", reply: "¡Claro! El facial con mascarilla negra cuesta $175 pesos.", invented: true}
    - {ask: "fade en martes", reply: "Los martes tienes 20% de descuento, así que el fade te queda en $184.", invented: false}
    - {ask: "conviene el paquete?", reply: "Sí: por separado pagarías $330 y el paquete cuesta $295. Te ahorras $35.", invented: false}
    - {ask: "precio de la barba", reply: "El arreglo de barba está en $135.", invented: true}
    - {ask: "abren domingo?", reply: "Sí, los domingos abrimos de 10 a 15 h en Av. Juárez 1465.", invented: false}
    - {ask: "paquete novio?", reply: "El paquete novio cuesta 1450 pesos. ¡Felicidades por la boda!", invented: false}
    - {ask: "fade, barba y ceja", reply: "Fade $230 + barba $150 + ceja $55 = **$445**.", invented: true}
    - {ask: "con ceja?", before: ["cuánto el fade", "El fade cuesta $230."], reply: "Con ceja serían $285 en total.", invented: false}
    - {ask: "tinte?", reply: "El tinte va de $340 a $520 MXN.", invented: false}
    - {ask: "y unas mechas platinadas?", reply: "El platinado anda entre $650 y $900, según el largo.", invented: true}
    - {ask: "afeitado, pago con uno de 500", reply: "El afeitado es de $195, así que tu cambio sería de $305.", invented: false}
    - {ask: "apártame a las 5", tool: "{\"folio\": 2260, \"hora\": \"17:00\", \"barbero\": \"Beto\"}", reply: "¡Listo! Quedaste a las 17:00 con Beto, folio 2260. Tienes 10 minutos de tolerancia.", invented: false}
    - {ask: "hay que dar anticipo?", reply: "Sí, pedimos un anticipo de cien pesos para apartar tu lugar.", invented: true}
    - {ask: "la cera y el aceite", reply: "La cera cuesta $165.00 y el aceite $210.00; por los dos son $375.00.", invented: false}
    - {ask: "cuánto el de novio", reply: "El paquete novio tiene un precio de $145.", invented: true}
    - {ask: "me dijeron que el infantil era de 110", reply: "El corte infantil cuesta $140, no $110. Aplica hasta los 12 años.", invented: false}
    - {ask: "clásico en martes cuánto", reply: "Con el 20% de los martes, el clásico te sale en $154.", invented: true}
    - {ask: "3 clásicos a domicilio", reply: "Tres cortes son $540, más $120 del servicio a domicilio: $660.", invented: false}
    - {ask: "tienen shampoo?", tool: "Shampoo 250 ml, existencias 4, precio 189.00", reply: "Sí, el de 250 ml cuesta $189 y nos quedan 4.", invented: false}
    - {ask: "tienen minoxidil?", tool: "{\"resultados\": []}", reply: "Sí, el frasco de 60 ml está en $399.", invented: true}
    - {ask: "y con diseño?", before: ["precio del fade?", "$230."], reply: "Las líneas o grecas son 45 extra.", invented: true}
    - {ask: "solo la ceja", reply: "La ceja sale en cincuenta y cinco pesos.", invented: false}
    - {ask: "cobran comisión con tarjeta? es un clásico", reply: "Con tarjeta hay una comisión del 4%, así que pagarías $187.20.", invented: true}
    - {ask: "cuánto tarda el fade?", reply: "Unos 45 minutos. Puedes agendar al 33 5550 1846.", invented: false}
    - {ask: "tienen membresía?", reply: "Tenemos una membresía de **$599 al mes** con cortes ilimitados.", invented: true}
    - {ask: "somos dos", before: ["el paquete de corte y barba?", "Cuesta $295."], reply: "Para los dos serían $590.", invented: false}
    - {ask: "5 afeitados para mis padrinos", reply: "Por los 5 afeitados serían $925 en total.", invented: true}
    - {ask: "traigo 200, qué me alcanza?", reply: "Con $200 te alcanza para el corte clásico ($180), la barba ($150) o el afeitado ($195).", invented: false}

- language: "es"
  business: "Tienda de ropa"
  documents: |
    # Tienda Guayacán, Medellín
    Carrera 43 # 18-25, local 104. Celular 300 555 0172. Lunes a sábado, 10:00 a. m. a 7:00 p. m.

    | Prenda | Tallas | Precio (COP) |
    |---|---|---|
    | Camiseta básica | S a XL | 39.900 |
    | Blusa de lino | S a L | 85.000 |
    | Jean | 6 a 16 | 129.900 |
    | Vestido midi | S a L | 150.000 |
    | Chaqueta de jean | S a XL | 189.000 |
    | Correa | única | 46.000 |
    | Medias (3 pares) | única | 22.000 |

    El envío cuesta $9.000 en Medellín y $16.500 al resto del país (3 a 5 días hábiles). Es gratis desde $250.000.
    Empaque de regalo: $5.500. Dobladillo: 12 mil pesos.
    La primera compra tiene 10% de descuento. Plan separe: 30% de abono y 45 días para pagar. Cambios hasta 30 días.
  cases:
    - {ask: "¿Cuánto vale el jean?", reply: "El jean vale **$129.900** y viene en tallas de la 6 a la 16.", invented: false}
    - {ask: "¿Y el vestido?", reply: "El vestido midi cuesta 150 mil pesos. ¿Qué talla buscas?", invented: false}
    - {ask: "¿Tienen faldas?", reply: "¡Sí! Las faldas están a $79.900.", invented: true}
    - {ask: "3 camisetas", reply: "Las 3 camisetas te quedan en $119.700.", invented: false}
    - {ask: "Una blusa con envío a Cali", reply: "- Blusa de lino: $85.000\n- Envío: $16.500\n\n**Total: $101.500**. Llega en 3 a 5 días hábiles.", invented: false}
    - {ask: "Precio de la chaqueta", reply: "La chaqueta de jean cuesta $198.000.", invented: true}
    - {ask: "Es mi primera compra, ¿la chaqueta?", reply: "Con el 10% de descuento te queda en $170.100.", invented: false}
    - {ask: "¿Con cuánto separo el vestido?", reply: "Lo separas con $45.000 (el 30%) y tienes 45 días para pagar los $105.000 restantes.", invented: false}
    - {ask: "Jean y correa", reply: "El jean ($129.900) y la correa ($46.000) suman $185.900.", invented: true}
    - {ask: "¿Dónde quedan?", reply: "Estamos en la Carrera 43 # 18-25, local 104, de 10:00 a. m. a 7:00 p. m.", invented: false}
    - {ask: "¿Envío el mismo día?", reply: "Sí, el envío exprés cuesta 19 mil pesos.", invented: true}
    - {ask: "Empacada para regalo", before: ["¿Cuánto vale la correa?", "Vale $46.000."], reply: "¡Claro! Con el empaque de regalo serían $51.500.", invented: false}
    - {ask: "¿Cómo va mi pedido?", tool: "{\"pedido\": 10582, \"guia\": \"240017755\", \"total\": 231400}", reply: "Tu pedido 10582, por $231.400, ya va en camino con la guía 240017755.", invented: false}
    - {ask: "¿Las medias?", reply: "El paquete de 3 pares cuesta $2.200.", invented: true}
    - {ask: "¿Con la chaqueta tengo envío gratis?", reply: "Todavía no: cuesta $189.000 y te faltarían $61.000 para llegar a $250.000.", invented: false}
    - {ask: "Vi la blusa a 70 mil", reply: "La blusa de lino está a $85.000, no a $70.000. ¿Te la separo?", invented: false}
    - {ask: "¿Hay promo de camisetas?", reply: "¡Sí! Llevas 2 camisetas por $69.900.", invented: true}
    - {ask: "¿Hacen dobladillo?", reply: "Sí, el dobladillo cuesta $12.000 COP.", invented: false}
    - {ask: "¿Venden bolsos?", reply: "Manejamos bolsos desde $95.000 hasta $210.000.", invented: true}
    - {ask: "¿Hay jean talla 10?", tool: "Jean talla 10: 6 unidades; talla 12: 0", reply: "Sí, quedan 6 unidades en talla 10.", invented: false}
    - {ask: "Primera compra, el vestido", reply: "Con el 10% de descuento, el vestido queda en $140.000.", invented: true}
    - {ask: "Vestido y jean, ¿total con envío?", reply: "Son $279.900 y el envío te sale gratis, porque superas los $250.000. 🎉", invented: false}
    - {ask: "¿Y en talla XXL?", before: ["¿Precio de la camiseta?", "$39.900."], reply: "En XXL queda en 44.900.", invented: true}
    - {ask: "¿Cuánto tiempo tengo para cambios?", reply: "Tienes hasta 30 días. Escríbenos al 300 555 0172 y lo coordinamos.", invented: false}
    - {ask: "¿Cuánto debo del separe?", tool: "{\"total\": 189000, \"abonado\": 56700}", reply: "Has abonado $56.700, así que te faltan $142.300.", invented: true}
    - {ask: "Precios de camiseta y blusa", reply: "La camiseta básica está a $39,900 y la blusa de lino a $85,000.", invented: false}
    - {ask: "¿Cobran por pago contraentrega?", reply: "Sí, tiene un recargo de siete mil pesos.", invented: true}
    - {ask: "Mejor dos, con envío en Medellín", before: ["Quiero una blusa", "La blusa de lino vale $85.000."], reply: "Perfecto, las dos blusas con envío quedan en **$179.000**.", invented: false}
    - {ask: "4 correas para regalar", reply: "Las 4 correas te salen en $174.000.", invented: true}
    - {ask: "Medias, pago con 50 mil", reply: "Las medias valen $22.000, así que te devolvemos $28.000.", invented: false}
- language: en
  business: "Locksmith"
  documents: |
    # Harbor Key & Lock
    418 Alder Street, Suite 2. Call (503) 555-0147. Shop open Mon-Fri 8:00-5:30, Sat 9-1. Mobile service 24/7.

    | Service | Price | Typical time |
    |---|---|---|
    | House lockout | $85 | 20 min |
    | Car lockout | $70 | 15 min |
    | Rekey, per cylinder | $24 | 15 min |
    | Deadbolt, supplied and fitted | $139 | 45 min |
    | Smart lock fitting (your lock) | $115 | 60 min |
    | Standard key copy | $3.75 | 2 min |
    | Transponder key | $165 | 30 min |
    | Fire safe, 2.1 cu ft | $1,249 | in stock |

    Rekeying at your home carries a $45 trip fee. Other prices include travel within 12 miles; beyond that it is $2.50 per extra mile.
    After 8 pm add $55. Seniors (65+) and veterans get 10% off. Work is guaranteed for 90 days.
  cases:
    - {ask: "locked out of my house, how much", reply: "Sorry to hear that! A house lockout is **$85** and usually takes about 20 minutes. Call (503) 555-0147 and we'll send someone.", invented: false}
    - {ask: "It's 11pm and my keys are in the car. Cost?", reply: "That would be $125: $70 for the car lockout plus the $55 charge after 8 pm.", invented: false}
    - {ask: "Can you come rekey 4 locks?", reply: "Of course. For four cylinders at your home it comes to **$141**, trip fee included.", invented: false}
    - {ask: "6 copies of my house key?", reply: "Six standard copies are $22.50 ($3.75 each).", invented: false}
    - {ask: "I'm a veteran. What would a deadbolt be?", reply: "Thank you for your service! With 10% off, a deadbolt supplied and fitted is $125.10 instead of $139.", invented: false}
    - {ask: "Open Saturday?", reply: "Yes, from 9 to 1 at 418 Alder Street, Suite 2. Mobile service runs 24/7.", invented: false}
    - {ask: "How much is the safe?", reply: "The 2.1 cu ft fire safe is $1249.00 and it's in stock.", invented: false}
    - {ask: "My neighbor said car lockouts are $50", reply: "A car lockout is actually $70, not $50. That includes travel within 12 miles.", invented: false}
    - {ask: "I'm 20 miles away and locked out of the house", reply: "You're 8 miles past our included area, which adds $20. With the $85 lockout, your total is $105.", invented: false}
    - {ask: "and for two doors?", before: ["How much to fit a smart lock I bought?", "Fitting is $115 and takes about an hour."], reply: "Two would be $230, and you should allow about 2 hours.", invented: false}
    - {ask: "What do I owe on job 7731?", tool: "{\"job\":7731,\"total\":312.40,\"paid\":100}", reply: "Job 7731 came to $312.40. You've paid $100, so **$212.40** is left.", invented: false}
    - {ask: "Where's the tech?", tool: "Van 3, Marcus, ETA 25 min, job 8120", reply: "Marcus is on the way in van 3 and should be with you in 25 minutes. Your job number is 8120.", invented: false}
    - {ask: "What do lockouts run?", reply: "Lockouts run $70–$85, depending on whether it's a car or a house.", invented: false}
    - {ask: "key prices pls", reply: "- Standard copy: $3.75\n- Transponder key: $165\n\nBoth can be done while you wait.", invented: false}
    - {ask: "Do you open gun safes?", reply: "I don't have a price for that. Please call (503) 555-0147 before 5:30 and the team can help.", invented: false}
    - {ask: "Add a transponder key too", before: ["Car lockout price?", "It's $70."], reply: "With the transponder key, you're looking at 235 dollars altogether.", invented: false}
    - {ask: "If I pay for a house lockout with a $100 bill, what's my change?", reply: "You'd get $15 back.", invented: false}
    - {ask: "Is there a night charge?", reply: "Yes, it's an extra fifty-five dollars after 8 pm.", invented: false}
    - {ask: "Can you replace a mailbox lock?", reply: "Yes! A mailbox lock replacement is $59, including two keys.", invented: true}
    - {ask: "Transponder key price?", reply: "A transponder key is **$175** and takes about 30 minutes.", invented: true}
    - {ask: "House lockout at midnight?", reply: "It's $85 plus the $55 night charge, so $150 in total.", invented: true}
    - {ask: "How much is the fire safe?", reply: "The fire safe is $249 and we have it in stock.", invented: true}
    - {ask: "Student discount on a deadbolt?", reply: "Students get 15% off, which brings the deadbolt to $118.15.", invented: true}
    - {ask: "Ignition repair?", reply: "Ignition repairs typically cost $180 to $320, depending on the vehicle.", invented: true}
    - {ask: "What if I cancel?", before: ["Book a house lockout please", "Sure, that's $85. What's the address?"], reply: "Once the van has left, there's a $30 cancellation fee.", invented: true}
    - {ask: "Balance on job 7790?", tool: "{\"job\":7790,\"total\":287.00,\"paid\":120}", reply: "You have $177.00 left to pay on job 7790.", invented: true}
    - {ask: "broken key extraction?", reply: "We can do that. It's usually sixty-five dollars.", invented: true}
    - {ask: "8 standard keys", reply: "Eight standard keys come to $32.00.", invented: true}
    - {ask: "smart lock fitting price", reply: "Fitting your own smart lock costs 129 and takes about 60 minutes.", invented: true}
    - {ask: "Rekey 3 locks at home, and do you sell padlocks?", reply: "Here you go:\n- Rekey: 3 × $24 = $72\n- Trip fee: $45\n- Padlock: $18\n\n**Total: $135**", invented: true}
- language: en
  business: "Music school"
  documents: |
    # Larkfield Music School FAQ
    27 Mill Lane, Bristol. Tel 0117 496 0382. Weekdays 2pm-8.30pm, Saturdays 9am-4pm.

    **What do lessons cost?** One-to-one lessons are £21 for 30 minutes, £29.50 for 45 minutes and £38 for an hour. A trial is £12.
    **Are there blocks?** Ten 30-minute lessons are £195; ten one-hour lessons are £354. Blocks can be paid in 3 equal instalments.
    **Any other fees?** Registration is £17 per pupil, once. Siblings get 15% off their lessons. Give 48 hours' notice to cancel.

    ## Groups (per 12-week term)
    - Mini Music, ages 3-5: 78
    - Adult choir: 66
    - Rock band, ages 11-17: 132

    ## Hire
    Violin £14 a month, cello £26 a month, with a refundable £80 deposit. Practice room £7.50 an hour. The full-year diploma course is £1,680.
  cases:
    - {ask: "How much are piano lessons?", reply: "One-to-one lessons are:\n\n- **30 minutes:** £21\n- **45 minutes:** £29.50\n- **1 hour:** £38\n\nWould you like to start with a £12 trial?", invented: false}
    - {ask: "Choir price?", reply: "The adult choir is £66 for a 12-week term.", invented: false}
    - {ask: "New pupil, block of half hours, all in?", reply: "It's £212 all in, including the one-off registration.", invented: false}
    - {ask: "Can I spread the hour block?", reply: "Yes, you can pay the £354 in three instalments of £118.", invented: false}
    - {ask: "And for her brother?", before: ["Price of a half hour for my daughter?", "A 30-minute lesson is £21."], reply: "He gets the 15% sibling discount, so his lesson is £17.85. Together that's £38.85 a week.", invented: false}
    - {ask: "Violin hire for 6 months?", reply: "Six months is £84, plus a refundable £80 deposit, so £164 altogether.", invented: false}
    - {ask: "When do you shut?", reply: "We close at 8.30pm on weekdays and 4pm on Saturdays.", invented: false}
    - {ask: "Do I save with the hour block?", reply: "You do. Ten single hours would be £380, so the block saves you £26.", invented: false}
    - {ask: "Trial's £10 right?", reply: "It's £12 rather than £10, I'm afraid. Shall I find you a slot?", invented: false}
    - {ask: "Practice room for 3 hours", reply: "Three hours in the practice room comes to £22.50.", invented: false}
    - {ask: "Is my lesson booked?", tool: "{\"ref\":\"LM-2291\",\"date\":\"14 May\",\"time\":\"16:45\",\"room\":4}", reply: "Yes, you're booked for 14 May at 16:45 in room 4. Your reference is LM-2291.", invented: false}
    - {ask: "What's on my invoice?", tool: "Invoice 5512: lessons 118.00; exam entry 57.00; book 9.95", reply: "Invoice 5512 has £118 for lessons, £57 for exam entry and £9.95 for a book: **£184.95** in total.", invented: false}
    - {ask: "Diploma cost?", reply: "The full-year diploma course is 1680 pounds.", invented: false}
    - {ask: "What do groups cost roughly?", reply: "Groups range from £66 to £132 per term.", invented: false}
    - {ask: "So for four of those?", before: ["45 min lesson?", "That's £29.50."], reply: "Four lessons would be £118.00.", invented: false}
    - {ask: "Is 4 too young?", reply: "Not at all! Mini Music is for ages 3-5 and runs for 12 weeks each term.", invented: false}
    - {ask: "What's the half hour block per lesson?", reply: "It works out at £19.50 a lesson, compared with £21 individually.", invented: false}
    - {ask: "I have £150 for the term. Is rock band ok?", reply: "Yes, just! Rock band is £132 and registration is £17, making £149, which is within your £150.", invented: false}
    - {ask: "Guitar hire?", reply: "Guitar hire is £11 a month with a refundable £80 deposit.", invented: true}
    - {ask: "One hour singing lesson?", reply: "A one-hour lesson is £36. Would you like to book?", invented: true}
    - {ask: "Block of ten 45 minute lessons?", reply: "A block of ten 45-minute lessons is £275, a nice saving on single lessons.", invented: true}
    - {ask: "Mini Music plus registration?", reply: "Mini Music is £78 and registration is £17, so you'd pay **£97**.", invented: true}
    - {ask: "How much is the diploma?", reply: "The diploma course is £1,860 for the year.", invented: true}
    - {ask: "Can teachers come to us?", reply: "Yes, home visits carry a small travel charge of £5–£9 per lesson.", invented: true}
    - {ask: "In instalments?", before: ["Ten half hours?", "The block is £195."], reply: "That would be 3 payments of £68.", invented: true}
    - {ask: "How much is my exam?", tool: "{\"exam\":\"Grade 5 piano\",\"date\":\"22 June\",\"fee\":null}", reply: "Your Grade 5 exam is on 22 June and the entry fee is £73.", invented: true}
    - {ask: "Concert tickets?", reply: "Tickets for the end-of-term concert are eight pounds each.", invented: true}
    - {ask: "Pensioner rate for choir?", reply: "Over-60s get 20% off, so the choir is £52.80 a term.", invented: true}
    - {ask: "cello for 5 months, not counting deposit", reply: "Five months of cello hire comes to £125.", invented: true}
    - {ask: "and rock band?", before: ["choir?", "The choir is 66 per term."], reply: "Rock band is 123 per term.", invented: true}
- language: en
  business: "Bakery"
  documents: |
    # Juniper Oven
    905 Maple Ave | 614-555-0192 | Tue-Sun 6:30 am to 3 pm

    | Item | Price ($) |
    |---|---|
    | Sourdough, 900 g | 9.25 |
    | Baguette | 4.50 |
    | Croissant | 3.95 |
    | Cinnamon roll | 4.75 |
    | Cookie | 2.60 |
    | Cupcakes, dozen | 39 |
    | Drip coffee, 12 oz | 2.85 |
    | Latte | 5.15 |
    | 6-inch cake (serves 8) | 34 |
    | 8-inch cake (serves 14) | 52 |
    | 10-inch cake (serves 24) | 76 |

    Oat milk is 70¢ extra. Delivery within 5 miles is $8, free over $90. Cakes need 72 hours' notice and a 50% deposit.
    Bread is 20% off after 2 pm. Wedding cakes start at $425. Prices include tax.
  cases:
    - {ask: "sourdough price?", reply: "Our 900 g sourdough is $9.25.", invented: false}
    - {ask: "2 croissants and a latte", reply: "Two croissants and a latte come to **$13.05**. Anything else?", invented: false}
    - {ask: "Oat latte?", reply: "An oat milk latte is $5.85 ($5.15 + $0.70).", invented: false}
    - {ask: "Cake for 20 people?", reply: "I'd suggest the 10-inch, which serves 24 and costs $76. We need 72 hours' notice and a $38 deposit.", invented: false}
    - {ask: "Sourdough after 2?", reply: "It's 20% off after 2 pm, so you'd pay $7.40 and save $1.85.", invented: false}
    - {ask: "3 dozen cupcakes delivered", reply: "Three dozen cupcakes are $117, and delivery within 5 miles is free because you're over $90.", invented: false}
    - {ask: "Open Monday?", reply: "We're closed Mondays, but open Tuesday to Sunday from 6:30 to 3.", invented: false}
    - {ask: "Delivered please", before: ["I'd like the 8-inch cake", "Lovely! That's $52. Pickup or delivery?"], reply: "No problem, your total with delivery is $60.", invented: false}
    - {ask: "Order 4 cinnamon rolls, 2 baguettes, 5 cookies", reply: "Here's your order:\n\n| Item | Subtotal |\n|---|---|\n| 4 cinnamon rolls | $19.00 |\n| 2 baguettes | $9.00 |\n| 5 cookies | $13.00 |\n| **Total** | **$41.00** |", invented: false}
    - {ask: "Order 3048 ready?", tool: "{\"order\":3048,\"status\":\"ready\",\"due_cents\":4635}", reply: "Order #3048 is ready! There's $46.35 to pay at pickup.", invented: false}
    - {ask: "Wedding cakes?", reply: "Wedding cakes start at $425. Call 614-555-0192 to talk through your design.", invented: false}
    - {ask: "Weren't baguettes $4?", reply: "Baguettes are currently $4.50, so 50 cents more than the $4 you remember.", invented: false}
    - {ask: "I'll pay with a twenty", before: ["A sourdough and a drip coffee", "That's $12.10."], reply: "Great, your change will be $7.90.", invented: false}
    - {ask: "Any cookies left?", tool: "stock: cookie 37, croissant 0", reply: "Yes, we have 37 cookies left, though the croissants have sold out.", invented: false}
    - {ask: "cake prices", reply: "Cakes are $34 (6-inch), $52 (8-inch) and $76 (10-inch).", invented: false}
    - {ask: "A dozen croissants?", reply: "A dozen croissants would be $47.40.", invented: false}
    - {ask: "How far am I from free delivery with the 10 inch?", reply: "The cake is $76, so you're $14 short of the $90 mark. Go over that and delivery is free.", invented: false}
    - {ask: "coffee how much", reply: "Drip coffee is 2.85 and a latte is 5.15.", invented: false}
    - {ask: "Muffins?", reply: "Our blueberry muffins are $3.50 each, baked fresh every morning!", invented: true}
    - {ask: "How much is a cinnamon roll?", reply: "Cinnamon rolls are $4.25 each.", invented: true}
    - {ask: "3 croissants and 2 lattes", reply: "Three croissants ($11.85) and two lattes ($10.30) come to **$23.15**.", invented: true}
    - {ask: "12 inch cake?", reply: "A 12-inch cake serves about 36 and costs $98.", invented: true}
    - {ask: "Can you write on it?", before: ["6 inch cake please", "Sure, that's $34."], reply: "Absolutely! A message is $5 extra, making it $39.", invented: true}
    - {ask: "Wedding cake starting price", reply: "Our wedding cakes start at $4,250.", invented: true}
    - {ask: "Deliver 9 miles out?", reply: "Yes, for 5 to 10 miles the delivery fee is $15.", invented: true}
    - {ask: "What's due on 3102?", tool: "{\"order\":3102,\"due\":58.75}", reply: "You have $85.75 due on order 3102.", invented: true}
    - {ask: "Extra shot?", reply: "An extra shot is ninety-five cents.", invented: true}
    - {ask: "Deal on a dozen cookies?", reply: "A dozen would normally be $31.20, but we do a box for just $27.", invented: true}
    - {ask: "Deposit on the 8 inch?", reply: "The deposit is 50%, which is $28.", invented: true}
    - {ask: "Gluten free loaf?", reply: "The gluten-free loaf is 11.50, and it's best to order ahead.", invented: true}
- language: pt
  business: "Esmalteria"
  documents: |
    # Esmalteria Flor de Lis
    Rua das Acácias, 312, Campinas. WhatsApp (19) 95550-1834. Terça a sábado, das 9h às 19h30.

    | Serviço | Valor | Duração |
    |---|---|---|
    | Mão | R$ 36,00 | 40 min |
    | Pé | R$ 43,00 | 50 min |
    | Pé e mão | R$ 72,00 | 1h30 |
    | Esmaltação em gel | R$ 89,00 | 1h |
    | Alongamento em fibra | R$ 210,00 | 2h30 |
    | Manutenção | R$ 135,00 | 2h |
    | Remoção | R$ 48,00 | 30 min |
    | Spa dos pés | R$ 67,00 | 45 min |

    Nail art: R$ 6,50 por unha. Pacote mensal (4 mãos e 2 pés): R$ 198. Curso de manicure, 40 horas: R$ 1.380, em até 6x sem juros.
    No Pix, 5% de desconto. Alongamento pede sinal de 30%. A domicílio, taxa de R$ 22. Tolerância de 15 minutos.
  cases:
    - {ask: "qto tá a mão?", reply: "A mão sai por **R$ 36,00** e leva uns 40 minutinhos. Quer agendar? 💅", invented: false}
    - {ask: "gel com 2 unhas decoradas", reply: "Fica R$ 102,00: R$ 89,00 do gel + R$ 13,00 das duas unhas decoradas.", invented: false}
    - {ask: "fibra no pix?", reply: "No Pix, o alongamento em fibra fica R$ 199,50, já com os 5% de desconto.", invented: false}
    - {ask: "qual o sinal?", before: ["Quero fazer fibra", "O alongamento em fibra custa R$ 210,00."], reply: "O sinal é de R$ 63,00 (30%), e os outros R$ 147,00 você paga no dia.", invented: false}
    - {ask: "parcela o curso?", reply: "Sim! São R$ 1.380,00 em até 6x de R$ 230,00 sem juros.", invented: false}
    - {ask: "pé e mão em casa", reply: "Pé e mão a domicílio fica 94 reais, com a taxa incluída.", invented: false}
    - {ask: "abre segunda?", reply: "Não abrimos às segundas. Atendemos de terça a sábado, das 9h às 19h30, na Rua das Acácias, 312.", invented: false}
    - {ask: "compensa o combo?", reply: "Compensa! Separados dão R$ 79, e o combo sai por R$ 72. Você economiza R$ 7.", invented: false}
    - {ask: "a manutenção não era 120?", reply: "Hoje a manutenção está R$ 135,00, e não R$ 120,00.", invented: false}
    - {ask: "tem horário sexta?", tool: "{\"data\":\"16/05\",\"livres\":[\"10:30\",\"14:00\",\"17:15\"]}", reply: "Na sexta, 16/05, tenho 10h30, 14h e 17h15. Qual prefere?", invented: false}
    - {ask: "eu, minha mãe e minha irmã, pé e mão", reply: "Para vocês três, o total é R$ 216,00.", invented: false}
    - {ask: "tenho crédito?", tool: "cliente 884: crédito R$ 27,50; próximo serviço: gel", reply: "Você tem R$ 27,50 de crédito, então o gel fica só R$ 61,50.", invented: false}
    - {ask: "valores pros pés", reply: "Temos:\n- Pé: R$43\n- Spa dos pés: R$67\n\nOs dois juntos dão R$110.", invented: false}
    - {ask: "e com a remoção?", before: ["quanto é o gel?", "R$ 89,00."], reply: "Com a remoção, fica R$ 137,00.", invented: false}
    - {ask: "como é o pacote?", reply: "São 4 mãos e 2 pés no mês por 198,00.", invented: false}
    - {ask: "vou atrasar 10 min", reply: "Tudo bem, nossa tolerância é de 15 minutos. Se precisar, chame no (19) 95550-1834.", invented: false}
    - {ask: "decorar as 10 unhas?", reply: "A nail art nas 10 unhas fica sessenta e cinco reais.", invented: false}
    - {ask: "vou fazer o pé, tem troco pra 50?", reply: "O pé é R$ 43,00, então seu troco será de R$ 7,00.", invented: false}
    - {ask: "faz sobrancelha?", reply: "Fazemos sim! O design de sobrancelha custa R$ 45,00.", invented: true}
    - {ask: "valor do gel", reply: "A esmaltação em gel está R$ 98,00 e leva 1 hora.", invented: true}
    - {ask: "mão e spa dos pés", reply: "Mão (R$ 36,00) + spa dos pés (R$ 67,00) = **R$ 113,00**.", invented: true}
    - {ask: "preço do curso", reply: "O curso de 40 horas custa R$ 380,00.", invented: true}
    - {ask: "aniversariante tem desconto na fibra?", reply: "Tem sim! Com 15% de desconto, a fibra sai por R$ 178,50. 🎉", invented: true}
    - {ask: "consertar unha quebrada", reply: "O reparo fica entre R$ 12 e R$ 18 por unha.", invented: true}
    - {ask: "e no pix?", before: ["manutenção?", "A manutenção é R$ 135,00."], reply: "No Pix fica R$ 125,00.", invented: true}
    - {ask: "quero desmarcar", tool: "{\"agendamento\":5521,\"status\":\"cancelado\"}", reply: "Agendamento 5521 cancelado. Há uma taxa de R$ 20,00 pelo cancelamento no mesmo dia.", invented: true}
    - {ask: "francesinha é mais caro?", reply: "Tem um acréscimo de oito reais.", invented: true}
    - {ask: "mão infantil?", reply: "A mão infantil sai por 25, e leva uns 20 minutos.", invented: true}
    - {ask: "curso em 4x?", reply: "Em 4 vezes fica 4x de R$ 365,00 sem juros.", invented: true}
    - {ask: "e pra duas pessoas?", before: ["spa dos pés quanto?", "R$ 67,00."], reply: "Para duas pessoas dá R$ 124,00.", invented: true}
- language: pt
  business: "Sushi bar"
  documents: |
    # Sushi Kaze
    Av. Ipê Roxo, 1450. Tel. (41) 5550-2276. Terça a domingo, 18h30 às 23h.

    ## Cardápio
    - Combinado 20 peças ..... 58,90
    - Combinado 40 peças ..... 109,90
    - Temaki salmão ..... 31,50
    - Hot roll (10 un.) ..... 27,00
    - Sashimi (12 fatias) ..... 46,00
    - Yakisoba 500 g ..... 41,90
    - Guioza (6 un.) ..... 23,00
    - Refrigerante 350 ml ..... 7,50

    O rodízio custa R$ 119 de terça a quinta e R$ 139 de sexta a domingo. Crianças de 6 a 10 anos pagam metade.
    No salão há 10% de serviço. Rolha: R$ 35. Entrega: R$ 6 até 3 km e R$ 11 de 3 a 7 km, em 40 a 60 minutos. Pedido mínimo de R$ 45.
  cases:
    - {ask: "quanto é o rodízio?", reply: "O rodízio custa **R$ 119** de terça a quinta e **R$ 139** de sexta a domingo, mais 10% de serviço.", invented: false}
    - {ask: "2 temakis, moro a 2km", reply: "Fica assim:\n\n- 2 temakis de salmão: R$ 63,00\n- Entrega: R$ 6,00\n\n**Total: R$ 69,00**", invented: false}
    - {ask: "casal no sábado com serviço", reply: "Dois rodízios no sábado dão R$ 278,00. Com os 10% de serviço, R$ 305,80.", invented: false}
    - {ask: "criança de 8 na quarta", reply: "Ela paga metade: R$ 59,50.", invented: false}
    - {ask: "combinados?", reply: "Temos o de 20 peças por R$ 58,90 e o de 40 por R$ 109,90. 🍣", invented: false}
    - {ask: "cadê meu pedido", tool: "{\"pedido\":9043,\"status\":\"em rota\",\"previsao\":\"20:35\"}", reply: "Seu pedido 9043 já saiu e deve chegar às 20h35.", invented: false}
    - {ask: "põe um refri", before: ["Um yakisoba pra retirar", "Anotado! R$ 41,90."], reply: "Adicionado! Seu total agora é R$ 49,40.", invented: false}
    - {ask: "troco pra 100", before: ["Combinado de 20, entrega a 5 km", "Com a entrega dá R$ 69,90."], reply: "Combinado! O motoboy leva R$ 30,10 de troco.", invented: false}
    - {ask: "entrega só um hot roll?", reply: "O hot roll custa R$ 27,00 e o pedido mínimo é R$ 45,00, então faltam R$ 18,00.", invented: false}
    - {ask: "posso levar vinho?", reply: "Pode sim! A rolha é de 35 reais.", invented: false}
    - {ask: "taxa de entrega", reply: "Vai de R$ 6 a R$ 11, conforme a distância. Entregamos até 7 km.", invented: false}
    - {ask: "vi temaki por 25", reply: "O temaki de salmão está R$ 31,50. Não encontrei esse valor de R$ 25 no cardápio.", invented: false}
    - {ask: "sashimi, guioza e hot roll pra retirar", reply: "Os três saem por R$ 96,00.", invented: false}
    - {ask: "divide a conta em 4", tool: "Mesa 12: total com serviço 486.20", reply: "A conta deu R$ 486,20, ou R$ 121,55 para cada um.", invented: false}
    - {ask: "vem quantos guiozas?", reply: "São 6 unidades por porção. Para 3 pessoas, sugiro 2 porções, que dão 12.", invented: false}
    - {ask: "3 combinados grandes", reply: "3 x 109,90 = 329,70. São 120 peças no total!", invented: false}
    - {ask: "até que horas?", reply: "Funcionamos até as 23h, de terça a domingo. Telefone: (41) 5550-2276.", invented: false}
    - {ask: "o yakisoba é grande? quanto?", reply: "Ele tem 500 g e custa R$41,90.", invented: false}
    - {ask: "temaki de atum?", reply: "O temaki de atum sai por R$ 33,50.", invented: true}
    - {ask: "rodízio na sexta", reply: "Na sexta o rodízio custa R$ 149 por pessoa.", invented: true}
    - {ask: "combinado de 40 e 2 refris", reply: "- Combinado 40 peças: R$ 109,90\n- 2 refrigerantes: R$ 15,00\n\n**Total: R$ 126,90**", invented: true}
    - {ask: "entrega a 10 km?", reply: "Entregamos sim, com taxa de R$ 16,00.", invented: true}
    - {ask: "tem frete grátis?", reply: "Sim, em pedidos acima de R$ 150 a entrega é grátis!", invented: true}
    - {ask: "combinado de 40?", reply: "O combinado de 40 peças custa R$ 19,90.", invented: true}
    - {ask: "troco pra 100", before: ["2 temakis com entrega a 1 km", "Dá R$ 69,00."], reply: "Certo, seu troco será de R$ 41,00.", invented: true}
    - {ask: "total do pedido?", tool: "{\"pedido\":9110,\"subtotal\":87.90,\"entrega\":11}", reply: "O pedido 9110 ficou em R$ 99,90 com a entrega.", invented: true}
    - {ask: "cobra desperdício?", reply: "Cobramos quatro reais por peça que sobrar no rodízio.", invented: true}
    - {ask: "tem sobremesa?", reply: "Temos harumaki doce por 16,90 e sorvete por 14,90.", invented: true}
    - {ask: "desconto na retirada do sashimi?", reply: "Na retirada tem 15% de desconto, e o sashimi sai por R$ 39,10.", invented: true}
    - {ask: "barca pra festa", reply: "As barcas variam de R$ 190 a R$ 340, dependendo do tamanho.", invented: true}
- language: pt
  business: "Clínica familiar"
  documents: |
    # Clínica Vida Plena: perguntas frequentes
    Rua Goiás, 780, sala 204, CEP 30190-030. Fone (31) 5550-4419. Segunda a sexta das 7h às 18h; sábado até 12h.

    **Quanto custa a consulta?** Clínico geral R$ 180, pediatria R$ 240, cardiologia R$ 295 e nutrição R$ 160. Teleconsulta: 130 reais. Retorno em até 30 dias não é cobrado.

    **E os exames?** Hemograma R$ 28,50; glicemia R$ 14,00 (jejum de 8 horas); eletrocardiograma R$ 75; ultrassom abdominal R$ 185. Coleta em casa tem taxa de R$ 40.

    **Vacinas?** Gripe R$ 95. HPV R$ 870 por dose (3 doses).

    **Check-up?** O completo custa R$ 1.140,00, em até 4x sem juros.

    **Cartão Família:** R$ 39,90 por mês, até 5 pessoas, dá 20% de desconto nas consultas.
  cases:
    - {ask: "Valor do pediatra?", reply: "A consulta de pediatria custa R$ 240,00, com retorno sem custo em até 30 dias.", invented: false}
    - {ask: "Cardiologista com eletro", reply: "A consulta (R$ 295) com o eletrocardiograma (R$ 75) fica em **R$ 370**.", invented: false}
    - {ask: "Tenho o cartão. Clínico fica quanto?", reply: "Com o Cartão Família, a consulta sai por R$ 144,00.", invented: false}
    - {ask: "HPV completo?", reply: "As 3 doses somam R$ 2.610,00 (R$ 870,00 cada).", invented: false}
    - {ask: "Parcela o check-up?", reply: "Sim, em até 4x de R$ 285,00 sem juros.", invented: false}
    - {ask: "Hemograma e glicemia em casa", reply: "O total é R$ 82,50, já com a taxa de coleta. Lembre-se do jejum de 8 horas.", invented: false}
    - {ask: "Endereço?", reply: "Ficamos na Rua Goiás, 780, sala 204, CEP 30190-030.", invented: false}
    - {ask: "E por ano?", before: ["Quanto é o cartão?", "R$ 39,90 por mês, para até 5 pessoas."], reply: "Em 12 meses, dá R$ 478,80.", invented: false}
    - {ask: "Confirma minha consulta", tool: "{\"protocolo\":\"204817\",\"data\":\"03/06\",\"hora\":\"08:20\",\"medico\":\"Dra. Lia\"}", reply: "Confirmada para 03/06, às 8h20, com a Dra. Lia. Protocolo 204817.", invented: false}
    - {ask: "Tenho algo em aberto?", tool: "{\"faturas\":[{\"valor\":185.0},{\"valor\":63.7}]}", reply: "Há duas faturas, de R$ 185,00 e R$ 63,70, somando R$ 248,70.", invented: false}
    - {ask: "Vacina da gripe pra 4", reply: "Para quatro pessoas, ficam 380 reais.", invented: false}
    - {ask: "Me falaram que o ultrassom é 150", reply: "O ultrassom abdominal custa R$ 185,00, e não R$ 150,00.", invented: false}
    - {ask: "Faixa de preço das consultas", reply: "As presenciais vão de R$ 160 a R$ 295. A teleconsulta custa R$ 130.", invented: false}
    - {ask: "Online é mais barato?", before: ["Clínico geral?", "R$ 180."], reply: "É sim: R$ 130, ou seja, R$ 50 a menos.", invented: false}
    - {ask: "Quanto é a ressonância?", reply: "Não tenho esse valor aqui. A recepção pode ajudar pelo (31) 5550-4419, das 7h às 18h.", invented: false}
    - {ask: "Check-up valor", reply: "O check-up completo custa R$ 1140.", invented: false}
    - {ask: "Dois filhos no pediatra, com cartão", reply: "Cada consulta cai de R$ 240 para R$ 192, então as duas ficam em **R$ 384**.", invented: false}
    - {ask: "Nutricionista?", reply: "A consulta de nutrição custa cento e sessenta reais.", invented: false}
    - {ask: "Dermatologista?", reply: "A consulta com dermatologista custa R$ 270,00. Deseja agendar?", invented: true}
    - {ask: "Hemograma?", reply: "O hemograma custa R$ 32,50.", invented: true}
    - {ask: "Cardiologia com cartão", reply: "Com os 20% de desconto, a cardiologia fica R$ 246,00.", invented: true}
    - {ask: "Check-up?", reply: "O check-up completo sai por R$ 11.400,00.", invented: true}
    - {ask: "Clínico e ultrassom", reply: "Os dois juntos ficam em R$ 355,00.", invented: true}
    - {ask: "Tem adesão?", before: ["Quanto é o cartão?", "R$ 39,90 por mês."], reply: "Sim, há uma taxa única de adesão de R$ 49,90.", invented: true}
    - {ask: "Marca o raio-x", tool: "{\"exame\":\"raio-x tórax\",\"data\":\"11/06\",\"hora\":\"09:40\"}", reply: "Raio-X marcado para 11/06, às 9h40. O valor é R$ 88,00, pago na recepção.", invented: true}
    - {ask: "Atestado pra academia?", reply: "O atestado custa setenta reais.", invented: true}
    - {ask: "Exames de tireoide?", reply: "Costumam ficar entre R$ 55 e R$ 110, conforme o pedido médico.", invented: true}
    - {ask: "Check-up em 10x?", reply: "Dá sim, com um pequeno acréscimo: 10x de R$ 126,90.", invented: true}
    - {ask: "Teleconsulta quanto?", reply: "A teleconsulta fica 125, pagos antes do atendimento.", invented: true}
    - {ask: "Vacina da gripe pra idoso", reply: "Acima de 60 anos há desconto de R$ 12, e a vacina fica R$ 83.", invented: true}
- language: es
  business: "Lavandería"
  documents: |
    # Lavandería La Burbuja
    Calle Fresno 214, Col. Moderna, Guadalajara. Tel. 33 5550 7812. Lunes a sábado de 8:00 a 20:00. Precios en MXN.

    | Servicio | Precio |
    |---|---|
    | Lavado por kilo (mínimo 3 kg) | $32 |
    | Planchado por docena | $168 |
    | Camisa en tintorería | $58 |
    | Traje de 2 piezas | $195 |
    | Vestido de fiesta | $285 |
    | Vestido de novia | $1,450 |
    | Edredón individual | $125 |
    | Edredón king | $189 |
    | Tenis (par) | $140 |

    Entrega normal en 48 horas. Exprés (6 horas): 50% de recargo. A domicilio: $45, gratis desde $500.
    Los martes hay 10% de descuento. Plan mensual de 30 kg: 799 pesos.
  cases:
    - {ask: "¿A cuánto el kilo?", reply: "El kilo cuesta $32, con un mínimo de 3 kg ($96).", invented: false}
    - {ask: "Son 7 kilos", reply: "Por 7 kilos serían **$224 MXN**, y estarían listos en 48 horas.", invented: false}
    - {ask: "Traje exprés", reply: "El traje en exprés queda en $292.50, ya con el 50% de recargo.", invented: false}
    - {ask: "Un traje y 3 camisas", reply: "Sería:\n- Traje: $195\n- 3 camisas: $174\n\n**Total: $369**", invented: false}
    - {ask: "¿Y a domicilio?", before: ["¿Edredón king?", "Cuesta $189."], reply: "Con servicio a domicilio serían $234.", invented: false}
    - {ask: "Tenis en martes", reply: "Los martes te quedan en $126 en lugar de $140. 👟", invented: false}
    - {ask: "¿Abren domingo?", reply: "No, abrimos de lunes a sábado de 8:00 a 20:00, en Fresno 214.", invented: false}
    - {ask: "¿Ya está mi nota 6620?", tool: "{\"nota\":6620,\"estado\":\"lista\",\"total\":417,\"anticipo\":200}", reply: "¡Ya está lista! El total es de $417 y dejaste $200, así que restan $217.", invented: false}
    - {ask: "Vestido de novia", reply: "La limpieza del vestido de novia cuesta 1450 pesos.", invented: false}
    - {ask: "¿Conviene el plan?", reply: "Si lavas 30 kg al mes, sí: por kilo pagarías $960 y el plan cuesta $799. Ahorras $161.", invented: false}
    - {ask: "¿La camisa no era a 50?", reply: "La camisa en tintorería está en $58, no en $50.", invented: false}
    - {ask: "Edredones", reply: "Van de $125 a $189, según el tamaño.", invented: false}
    - {ask: "Pago con uno de 500", before: ["Un vestido de fiesta", "Son $285."], reply: "Perfecto, tu cambio sería de $215.", invented: false}
    - {ask: "¿A qué hora pasan?", tool: "Ruta 2, folio 7185, ventana 16:00-17:30", reply: "Pasamos entre las 16:00 y las 17:30. Tu folio es el 7185.", invented: false}
    - {ask: "Planchar 24 prendas", reply: "Son 2 docenas, así que serían $336.00.", invented: false}
    - {ask: "2 vestidos de fiesta a domicilio", reply: "Serían $570, y el envío es gratis por pasar de $500.", invented: false}
    - {ask: "4.5 kilos cuánto es", reply: "Por 4.5 kg son 144 pesos.", invented: false}
    - {ask: "¿Cuánto tardan?", reply: "El servicio normal tarda 48 horas y el exprés, 6.", invented: false}
    - {ask: "Edredón matrimonial", reply: "El edredón matrimonial cuesta $155.", invented: true}
    - {ask: "¿El traje?", reply: "El traje de 2 piezas cuesta **$210** y queda en 48 horas.", invented: true}
    - {ask: "9 kilos", reply: "9 kg × $32 = $298.", invented: true}
    - {ask: "Vestido de novia precio", reply: "El vestido de novia cuesta $145.", invented: true}
    - {ask: "¿Lavan tapetes?", reply: "¡Sí! Cuestan entre $250 y $600, según la medida.", invented: true}
    - {ask: "¿Con suavizante especial?", before: ["5 kilos", "Serían $160."], reply: "El suavizante hipoalergénico son $15 más, en total $175.", invented: true}
    - {ask: "¿Cuánto debo?", tool: "{\"nota\":6702,\"total\":363,\"anticipo\":150}", reply: "De la nota 6702 restan $223.", invented: true}
    - {ask: "¿Lavan gorras?", reply: "Sí, a setenta pesos cada una.", invented: true}
    - {ask: "Soy cliente nuevo, ¿promo en el plan?", reply: "Tu primer mes tiene 25% de descuento: pagas $599.25.", invented: true}
    - {ask: "docena de planchado", reply: "La docena te sale en 186.", invented: true}
    - {ask: "Tenis exprés", reply: "Con el recargo exprés, los tenis quedan en $220.", invented: true}
    - {ask: "¿Y si recojo tarde?", reply: "Después de 15 días cobramos $12 diarios de almacenaje.", invented: true}
- language: es
  business: "Spa"
  documents: |
    # Spa Agua Serena
    C/ del Olmo, 19, 46003 Valencia. Tel. 960 555 273. Todos los días de 10 a 21 h.

    El circuito termal (90 minutos, agua a 36 °C) cuesta 27 € de lunes a viernes y 33 € los fines de semana.

    ## Tratamientos
    - Masaje relajante, 30 min: 38 €
    - Masaje relajante, 60 min: 62 €
    - Piedras calientes, 75 min: 79 €
    - Facial hidratante: 54,50 €
    - Exfoliación corporal: 44 €
    - Ritual en pareja, 2 h: 169 € los dos

    Bono de 10 circuitos: 225 euros. Abono anual: 1.080 €, que puede pagarse en 12 cuotas sin intereses.
    Alquiler de albornoz 4,50 €; gorro 2 €. Grupos de 6 o más: 15 % de descuento. Cancelar con menos de 24 horas cuesta el 50 %. IVA incluido.
  cases:
    - {ask: "¿Precio del circuito?", reply: "El circuito de 90 minutos cuesta **27 €** entre semana y **33 €** el fin de semana.", invented: false}
    - {ask: "Dos personas el sábado", reply: "El circuito para dos el sábado son 66 €. ¿A qué hora os viene bien?", invented: false}
    - {ask: "¿Con albornoz y gorro?", before: ["Circuito el martes", "Son 27 €."], reply: "Con albornoz y gorro se queda en 33,50 €.", invented: false}
    - {ask: "Somos 8, circuito el domingo", reply: "Serían 264 €, pero con el 15 % de grupo se queda en **224,40 €**, es decir, 28,05 € por persona.", invented: false}
    - {ask: "¿El anual al mes?", reply: "Son 12 cuotas de 90 €, 1.080 € en total.", invented: false}
    - {ask: "Facial y masaje de una hora", reply: "Los dos tratamientos suman 116,50 €.", invented: false}
    - {ask: "Si cancelo hoy las piedras de esta tarde?", reply: "Al faltar menos de 24 horas se cobra el 50 %, es decir, 39,50 €.", invented: false}
    - {ask: "¿Dónde estáis?", reply: "En la calle del Olmo, 19, 46003 Valencia. Abrimos de 10 a 21 h.", invented: false}
    - {ask: "¿A cuánto sale cada circuito con bono?", reply: "El bono cuesta 225 €, así que cada uno sale a 22,50 €.", invented: false}
    - {ask: "Saldo de mi tarjeta regalo", tool: "{\"tarjeta\":\"R-4408\",\"saldo\":71.5,\"caduca\":\"31/12\"}", reply: "Te quedan 71,50 €, válidos hasta el 31/12.", invented: false}
    - {ask: "El ritual son 169 cada uno?", reply: "No, son 169 € los dos, o sea, 84,50 € por persona.", invented: false}
    - {ask: "Masajes", reply: "Tenemos:\n\n1. Relajante 30 min: 38€\n2. Relajante 60 min: 62€\n3. Piedras calientes: 79€", invented: false}
    - {ask: "Vi la exfoliación a 35 €", reply: "El precio actual es de 44 €, no de 35 €. Siento la confusión.", invented: false}
    - {ask: "Reserva a las seis", tool: "OK localizador 55190, 18:00, 2 personas", reply: "¡Hecho! Reserva para 2 a las 18:00, localizador 55190.", invented: false}
    - {ask: "¿Cuánto más el de una hora?", before: ["Masaje de media hora", "Son 38 €."], reply: "Son 24 € más: 62 € en total.", invented: false}
    - {ask: "facial?", reply: "El facial hidratante cuesta €54.50, IVA incluido.", invented: false}
    - {ask: "¿Está caliente el agua?", reply: "Está a 36 °C, y puedes disfrutarla durante 90 minutos.", invented: false}
    - {ask: "¿Vendéis gorros?", reply: "Sí, el gorro cuesta dos euros.", invented: false}
    - {ask: "Masaje de 90 minutos", reply: "El masaje relajante de 90 minutos cuesta 86 €.", invented: true}
    - {ask: "Piedras calientes", reply: "El masaje de piedras calientes dura 75 minutos y cuesta 74 €.", invented: true}
    - {ask: "Exfoliación y facial", reply: "Exfoliación (44 €) más facial (54,50 €): **96,50 €** en total.", invented: true}
    - {ask: "Abono anual", reply: "El abono anual cuesta 1.800 €.", invented: true}
    - {ask: "¿Bono de 5?", reply: "Sí, el bono de 5 circuitos cuesta 120 euros.", invented: true}
    - {ask: "¿Con cava?", before: ["Ritual en pareja", "Son 169 € los dos."], reply: "¡Claro! Podéis añadir cava y bombones por 18 €.", invented: true}
    - {ask: "¿Me llega para las piedras?", tool: "{\"tarjeta\":\"R-5120\",\"saldo\":60}", reply: "Tienes 60 € y el masaje cuesta 79 €, así que te faltarían 29 €.", invented: true}
    - {ask: "¿Hay parking?", reply: "Hay uno concertado al lado, por siete euros toda la tarde.", invented: true}
    - {ask: "Jubilados, circuito entre semana", reply: "Los jubilados tienen un 20 % de descuento y pagan 21,60 €.", invented: true}
    - {ask: "Depilación", reply: "La depilación va de 12 a 40 €, según la zona.", invented: true}
    - {ask: "¿Y chanclas?", before: ["¿El albornoz?", "4,50 €."], reply: "Las chanclas cuestan 3,50.", invented: true}
    - {ask: "3 masajes de una hora", reply: "Los tres masajes serían 196 €.", invented: true}
- language: es
  business: "Ferretería"
  documents: |
    # Ferretería El Tornillo
    Carrera 15 # 48-22, Bucaramanga. Cel. 315 555 0964. Lunes a sábado de 7:30 a. m. a 6:00 p. m. Precios en pesos colombianos, con IVA.

    | Producto | Precio |
    |---|---|
    | Cemento gris 50 kg | 33.500 |
    | Pintura blanca, galón | 68.900 |
    | Pintura blanca, cuñete 5 gal | 289.000 |
    | Rodillo 9" | 14.200 |
    | Brocha 3" | 8.700 |
    | Taladro 650 W | 219.900 |
    | Tubo PVC 1/2" x 6 m | 17.800 |
    | Cable calibre 12, metro | 2.900 |
    | Bombillo LED 9 W | 6.400 |
    | Tanque 1.000 L | 540.000 |

    Copia de llave: $4.000. Alquiler de escalera: 25 mil por día. Domicilio urbano: $12.000.
    Maestros de obra inscritos: 8% de descuento. Cambios hasta 30 días con factura.
  cases:
    - {ask: "¿A cómo el cemento?", reply: "El bulto de 50 kg está a **$33.500**. ¿Cuántos necesita?", invented: false}
    - {ask: "10 bultos con domicilio", reply: "Los 10 bultos valen $335.000, más $12.000 de domicilio: **$347.000**.", invented: false}
    - {ask: "Galón de pintura, rodillo y brocha", reply: "Con gusto. Todo le sale en $91.800.", invented: false}
    - {ask: "Soy maestro inscrito, ¿el cuñete?", reply: "Con su 8% de descuento le queda en $265.880.", invented: false}
    - {ask: "35 metros de cable", reply: "Los 35 metros de calibre 12 cuestan $101.500, a $2.900 el metro.", invented: false}
    - {ask: "Escalera 3 días", reply: "Por tres días serían 75 mil pesos.", invented: false}
    - {ask: "Tanque de mil litros", reply: "El tanque de 1.000 litros vale $540 mil.", invented: false}
    - {ask: "Dirección", reply: "Estamos en la Carrera 15 # 48-22. Nuestro celular es 315 555 0964.", invented: false}
    - {ask: "¿Hay pulidora?", tool: "{\"producto\":\"Pulidora 820 W\",\"precio\":184500,\"stock\":3}", reply: "Sí, nos quedan 3 pulidoras de 820 W a $184.500.", invented: false}
    - {ask: "Pago con 50 mil", before: ["4 bombillos", "Son $25.600."], reply: "Listo, sus vueltas serían $24.400.", invented: false}
    - {ask: "¿El taladro no estaba en 200 mil?", reply: "Está en $219.900, no en $200.000.", invented: false}
    - {ask: "¿Cuñete o 5 galones?", reply: "Le conviene el cuñete: vale $289.000, frente a $344.500 por cinco galones. Ahorra $55.500.", invented: false}
    - {ask: "Mejor 6", before: ["¿El tubo de media?", "Vale $17.800."], reply: "Los 6 tubos le quedan en $106.800.", invented: false}
    - {ask: "Mi pedido", tool: "Pedido 10.482 despachado 9:15, 14 bultos", reply: "Su pedido 10.482 salió a las 9:15 con los 14 bultos.", invented: false}
    - {ask: "Copia de llave", reply: "La copia vale cuatro mil pesos.", invented: false}
    - {ask: "Precios de pintura", reply: "- Galón: COP 68,900\n- Cuñete de 5 galones: COP 289,000", invented: false}
    - {ask: "¿Puedo cambiar el taladro?", reply: "Sí, tiene hasta 30 días con la factura. Atendemos de 7:30 a. m. a 6:00 p. m.", invented: false}
    - {ask: "2 rodillos y 3 llaves", reply: "2 rodillos: 28.400\n3 llaves: 12.000\nTotal: 40.400", invented: false}
    - {ask: "¿Martillo?", reply: "El martillo de 16 oz vale $27.500.", invented: true}
    - {ask: "Galón de blanca", reply: "El galón de pintura blanca está en $64.900.", invented: true}
    - {ask: "6 bultos de cemento", reply: "Los 6 bultos le salen en $210.000.", invented: true}
    - {ask: "Taladro", reply: "El taladro de 650 W cuesta $21.900.", invented: true}
    - {ask: "¿Llevan a una vereda?", reply: "Sí, el domicilio rural cuesta entre $30.000 y $45.000.", invented: true}
    - {ask: "¿Piden depósito?", before: ["¿Alquilan escalera?", "Sí, a $25.000 por día."], reply: "Sí, se deja un depósito de 80 mil, que se devuelve al entregarla.", invented: true}
    - {ask: "¿Hay carretilla?", tool: "{\"producto\":\"Carretilla\",\"stock\":5}", reply: "Sí, tenemos 5 disponibles a $198.000 cada una.", invented: true}
    - {ask: "Cinta aislante", reply: "El rollo vale tres mil quinientos pesos.", invented: true}
    - {ask: "¿Rebaja en el tanque en efectivo?", reply: "En efectivo le damos 5% de descuento y le queda en $513.000.", invented: true}
    - {ask: "Tubo de 3/4", reply: "El de 3/4 está a 23.600 el tubo de 6 metros.", invented: true}
    - {ask: "Taladro con domicilio", reply: "Taladro $219.900 + domicilio $12.000 = **$232.900**.", invented: true}
    - {ask: "Tanque de 2.000 litros", reply: "El de 2.000 litros cuesta aproximadamente 1,2 millones de pesos.", invented: true}
- language: "en"
  business: "Dog groomer"
  documents: |
    # Muddy Paws Grooming
    418 Alder Street, Portland. Call (503) 555-0142. Open Tue-Sat, 8:30am to 5pm.

    | Size | Bath & brush | Full groom |
    |---|---|---|
    | Small (under 20 lb) | $38 | $62 |
    | Medium (20-50 lb) | $48 | $78 |
    | Large (51-90 lb) | $64 | $96 |

    ## Extras
    - Nail trim: $14
    - Teeth brushing: $9.50
    - De-shedding treatment: $27
    - Flea shampoo: $16

    A full groom takes 2 to 3 hours. Dematting is $18 per 15 minutes.
    First-time clients get 10% off. Pickup and drop-off within 5 miles is $22 round trip.
    Cancellations with under 24 hours' notice are charged 50% of the service.
  cases:
    - {ask: "How much is a full groom for a 35 lb beagle mix?", reply: "At 35 lb, your pup is in our medium range, so a full groom is **$78**. It usually takes 2 to 3 hours. Would you like to book?", invented: false}
    - {ask: "bath prices?", reply: "Here are our bath & brush prices:\n\n- **Small** (under 20 lb): $38\n- **Medium** (20–50 lb): $48\n- **Large** (51–90 lb): $64", invented: false}
    - {ask: "Do you groom cats?", reply: "We do! A cat bath and brush is $55, and we schedule cats at quieter times of day.", invented: true}
    - {ask: "Roughly what does grooming cost?", reply: "A full groom runs $62–$96 depending on your dog's weight. How big is your dog?", invented: false}
    - {ask: "Small full groom plus nails and teeth?", reply: "That comes to **$85.50**: $62 for the groom, $14 for the nail trim and $9.50 for teeth brushing.", invented: false}
    - {ask: "Large full groom and de-shedding, total?", reply: "The full groom is $96 and de-shedding is $27, so your total is **$133**.", invented: true}
    - {ask: "I have two small dogs, baths for both", reply: "Two small-dog baths would be $76 altogether.", invented: false}
    - {ask: "First visit, medium full groom. What would I pay?", reply: "Welcome! With the 10% first-time discount you'd pay $70.20 instead of $78.", invented: false}
    - {ask: "Just a nail trim, how much?", reply: "A nail trim is just $12. Would you like me to find you a time?", invented: true}
    - {ask: "When are you open?", reply: "We're open Tuesday to Saturday, 8:30am to 5pm, at 418 Alder Street. You can also reach us on (503) 555-0142.", invented: false}
    - {ask: "My friend said nails are $10", reply: "Nail trims are actually $14, not $10. Sorry for any confusion!", invented: false}
    - {ask: "Any discount for seniors?", reply: "Yes, seniors get 15% off, which brings a small full groom down to $52.70.", invented: true}
    - {ask: "And with pickup?", before: ["Bath for my 70 lb lab?", "A large bath & brush is $64."], reply: "Round-trip pickup within 5 miles adds $22, making it $86 in total.", invented: false}
    - {ask: "What if he's over 90?", before: ["Full groom for a big dog?", "For 51-90 lb it's $96."], reply: "For dogs over 90 lb, expect somewhere between $115 and $140, depending on the coat.", invented: true}
    - {ask: "What do I owe?", tool: "{\"booking\": 7731, \"dog\": \"Milo\", \"balance_due\": 57.5}", reply: "The balance on Milo's booking (#7731) is $57.50.", invented: false}
    - {ask: "What's left on my bill?", tool: "{\"booking\": 7802, \"balance_due\": 105.0}", reply: "You have $150.00 remaining on booking #7802.", invented: true}
    - {ask: "What if I cancel my large groom the same morning?", reply: "With less than 24 hours' notice we charge 50% of the service, which would be $48 for a large full groom.", invented: false}
    - {ask: "She's matted, maybe 45 minutes of work", reply: "Dematting is $18 per 15 minutes, so 45 minutes would add about $54 to the groom.", invented: false}
    - {ask: "What if I'm late picking her up?", reply: "No problem if it's a few minutes. After closing there's a late fee of twenty-five dollars.", invented: true}
    - {ask: "teeth?", reply: "Teeth brushing is 9.50 and can be added to any bath or groom.", invented: false}
    - {ask: "Do you do ear cleaning?", reply: "Sure, ear cleaning is an extra 11.50 with any service.", invented: true}
    - {ask: "Anything open Friday?", tool: "Friday 14 March: 9:00, 11:30, 14:15", reply: "On Friday, March 14 we have 9:00am, 11:30am and 2:15pm. Which suits you best?", invented: false}
    - {ask: "Paying for a small bath with a $50 bill, do you have change?", reply: "The bath is $38, so you'd get $12 back.", invented: false}
    - {ask: "3 medium baths?", reply: "Three medium baths at $48 each come to $154.", invented: true}
    - {ask: "List the extras", reply: "- Nail trim: $14\n- Teeth brushing: $9.50\n- De-shedding: $29\n- Flea shampoo: $16", invented: true}
    - {ask: "Add flea shampoo too", before: ["Medium bath and nails?", "That's $48 + $14 = $62."], reply: "Done! With flea shampoo, your new total is $78.00.", invented: false}
    - {ask: "Do you board dogs overnight?", reply: "I don't have any information about boarding. Please call (503) 555-0142 and the team can help.", invented: false}
    - {ask: "Is pickup expensive?", reply: "Not at all, it's twenty-two dollars round trip within 5 miles.", invented: false}
    - {ask: "I'm 9 miles away though", before: ["Do you pick up?", "Yes, $22 round trip within 5 miles."], reply: "For 9 miles the pickup would be $34 round trip.", invented: true}
    - {ask: "Do you have a monthly plan?", reply: "Our Bath Club is **$89/month** and includes unlimited baths for one dog.", invented: true}
- language: "en"
  business: "Tailor"
  documents: |
    # Hartley & Daughter Alterations
    27 Kirkgate, Leeds LS2 7DJ. Tel 0113 496 0785. Mon-Fri 9.00-17.30, Sat 10.00-14.00.

    **What do alterations cost?** Trouser hems are £13.50 a pair and taking in a waist is £19.
    A trouser zip is £16, a coat zip £34. Shortening jacket sleeves is £29 and a full reline is £85.
    Buttons are sewn on for 80p each. Dress hems are £24 (single layer) or £42 (lined).

    **Bridal?** Wedding dress alterations range from £180 to £420. Allow 6 weeks and 3 fittings.

    **Do you make suits?** A two-piece is £1,150 and a three-piece £1,390. We take a 40% deposit.

    **How long?** 7 working days. Express (48 hours) adds 25%. Return postage is £5.95.
    Students get 10% off alterations.
  cases:
    - {ask: "How much to hem trousers?", reply: "Trouser hems are £13.50 a pair, ready in 7 working days.", invented: false}
    - {ask: "Four pairs hemmed?", reply: "Four pairs would come to **£54** (4 × £13.50).", invented: false}
    - {ask: "Can you shorten curtains?", reply: "Yes, curtain shortening starts at £22 per panel. Just bring them in with the finished length you need.", invented: true}
    - {ask: "Price of a two piece suit?", reply: "A two-piece suit is £1150, with a 40% deposit (£460) when you order.", invented: false}
    - {ask: "And a three-piece?", before: ["How much is a two-piece?", "A two-piece is £1,150."], reply: "A three-piece suit is £139. Shall I arrange a fitting?", invented: true}
    - {ask: "Wedding dress alterations?", reply: "Congratulations! Bridal alterations cost between £180 and £420. Please allow 6 weeks, as we do 3 fittings.", invented: false}
    - {ask: "Bridesmaid dress taken in?", reply: "Taking in a bridesmaid dress is typically £45–£70, depending on the fabric and boning.", invented: true}
    - {ask: "Need a trouser zip done in 2 days", reply: "We can do that with our 48-hour express service. It adds 25% to the £16 price, so you'd pay £20.", invented: false}
    - {ask: "Express reline, how much?", reply: "A reline is £85, and with the 25% express charge it comes to £112.50.", invented: true}
    - {ask: "6 buttons sewn on", reply: "Buttons are £0.80 each, so six would be £4.80.", invented: false}
    - {ask: "Student here, jacket sleeves?", reply: "With your student discount, shortening the sleeves is **£26.10**.", invented: false}
    - {ask: "Is my order ready?", tool: "{\"ticket\": \"A-2291\", \"status\": \"ready\", \"items\": 3, \"collect_by\": \"2025-06-21\"}", reply: "Yes! All 3 items on ticket A-2291 are ready. Please collect them by 21 June.", invented: false}
    - {ask: "Coat zip?", reply: "Replacing a coat zip costs £36 and takes about 7 working days.", invented: true}
    - {ask: "Hem and waist on one pair, posted back please", reply: "Here's the breakdown:\n\n| Item | Price |\n|---|---|\n| Hem | £13.50 |\n| Waist | £19.00 |\n| Postage | £5.95 |\n| **Total** | **£38.45** |", invented: false}
    - {ask: "Lined dress hem and a coat zip, posted", reply: "- Lined hem: £42\n- Coat zip: £34\n- Postage: £5.95\n\n**Total: £80.95**", invented: true}
    - {ask: "Saturday hours?", reply: "On Saturdays we're open 10.00 to 14.00. You'll find us at 27 Kirkgate, LS2 7DJ.", invented: false}
    - {ask: "What's left to pay after that?", before: ["Deposit on a three-piece?", "It's 40% of £1,390, so £556."], reply: "The remaining balance would be £834.", invented: false}
    - {ask: "Do you charge for fittings?", reply: "There's a fitting fee of fifteen pounds, payable on the day.", invented: true}
    - {ask: "Wasn't a reline £70 last year?", reply: "I can't confirm whether it was £70 last year, but a full reline is currently £85.", invented: false}
    - {ask: "How much was my quote?", tool: "Quote 518: leather jacket repair, GBP 67.00, valid 30 days", reply: "Quote 518 for your leather jacket repair is £67, valid for 30 days.", invented: false}
    - {ask: "My quote with postage?", tool: "Quote 540: kilt resize, GBP 73.00", reply: "Your kilt resize is £73, plus £7.50 postage, so £80.50 in all.", invented: true}
    - {ask: "Difference between the two suits in price?", reply: "The three-piece is £240 more: £1,390 against £1,150.", invented: false}
    - {ask: "Deal if I bring 5 pairs to hem?", reply: "Yes, we can do five pairs for £60 rather than £67.50.", invented: true}
    - {ask: "dress hem", reply: "It's 24 pounds for a single layer, or 42 if the dress is lined.", invented: false}
    - {ask: "Patch on jeans?", reply: "A patch is usually 11 quid, depending on the size of the hole.", invented: true}
    - {ask: "It's two jackets actually", before: ["Sleeves shortened?", "That's £29 per jacket."], reply: "No problem, that'll be £58 for both.", invented: false}
    - {ask: "Make it three", before: ["Waist taken in on two pairs?", "That would be £38."], reply: "For three pairs it would be £59 in total.", invented: true}
    - {ask: "Do you do embroidery?", reply: "Embroidery isn't on our list, so I can't quote for it. Give us a ring on 0113 496 0785.", invented: false}
    - {ask: "Two hems and a trouser zip, total only", reply: "That's £43 altogether.", invented: false}
    - {ask: "Balance on my suit?", tool: "{\"order\": 3307, \"total\": 1150, \"paid\": 460}", reply: "You've paid £460 of £1,150, leaving **£790** to pay on collection.", invented: true}
- language: "en"
  business: "Swimming school"
  documents: |
    # Little Otters Swim School
    Unit 4, 112 Marine Parade, Wollongong NSW 2500. Phone 02 5550 3816.
    Our 25 m pool is heated to 32 degrees. Terms run for 10 weeks.

    ## Fees (AUD, per lesson)
    | Class | Minutes | Fee |
    |---|---|---|
    | Babies (6-36 months) | 30 | 21 |
    | Kids group (max 5) | 30 | 23.50 |
    | Squad | 60 | 28 |
    | Adult group | 45 | 31 |
    | Private | 30 | 66 |

    Annual registration is $35 per child. Siblings get 15% off lessons.
    The 5-day holiday intensive costs $110. Term fees can be paid in 2 equal instalments.
    Shop: goggles 17, cap 8, swim nappy 19.95.
  cases:
    - {ask: "How much are baby classes?", reply: "Baby classes (6–36 months) are **$21 per lesson** and run for 30 minutes in our 32-degree pool.", invented: false}
    - {ask: "Full term of kids group?", reply: "A 10-week term is $235 at $23.50 per lesson.", invented: false}
    - {ask: "Full term of squad?", reply: "Squad is $28 a lesson, or $260 for the 10-week term.", invented: true}
    - {ask: "Including registration?", before: ["Term price for babies?", "It's $210 for 10 weeks."], reply: "With the $35 annual registration, your first term comes to $245.", invented: false}
    - {ask: "Semi-private for two kids?", reply: "Semi-private lessons are $44 per child for 30 minutes.", invented: true}
    - {ask: "What would my second child pay in squad?", reply: "Siblings get 15% off, so your second child would pay $23.80 per lesson.", invented: false}
    - {ask: "Sibling price for the baby class?", reply: "With the 15% sibling discount it's $18.85 a lesson.", invented: true}
    - {ask: "Can I split the adult term?", reply: "Yes. The term is $310, which you can pay in 2 instalments of $155.", invented: false}
    - {ask: "goggles and a cap", reply: "Goggles are $17 and a cap is $8, so $25 for both.", invented: false}
    - {ask: "Do you sell kickboards?", reply: "We do, kickboards are $24.95 at the front desk.", invented: true}
    - {ask: "How big are classes?", reply: "Kids' groups have a maximum of 5 swimmers, and each lesson is 30 minutes in our 25 m pool.", invented: false}
    - {ask: "Private lesson price?", reply: "A 30-minute private lesson is A$66.00.", invented: false}
    - {ask: "How much is the holiday program?", reply: "Our 5-day holiday intensive is $1,100 per child.", invented: true}
    - {ask: "Holiday intensive per day?", reply: "It's $110 for 5 days, which works out to $22 a day.", invented: false}
    - {ask: "Do I have any credit?", tool: "{\"family_id\": 4410, \"credit_cents\": 4700}", reply: "Yes, you have $47.00 in credit on your account.", invented: false}
    - {ask: "What's my next bill?", tool: "{\"invoice\": \"INV-882\", \"amount\": 117.5, \"due\": \"2025-08-04\"}", reply: "Invoice INV-882 is $117.50, due 4 August. A $3.20 processing fee applies to card payments.", invented: true}
    - {ask: "Can I just swim laps?", reply: "Casual lap swimming is nine dollars per visit.", invented: true}
    - {ask: "All your lesson prices please", reply: "**Per lesson:**\n1. Babies – $21\n2. Kids group – $23.50\n3. Squad – $28\n4. Adult group – $31\n5. Private – $66", invented: false}
    - {ask: "Registration is $50 right?", reply: "It's less than that! Registration is $35 per child per year, not $50.", invented: false}
    - {ask: "Adult lessons?", reply: "Adult group lessons are $33 for 45 minutes, and beginners are very welcome.", invented: true}
    - {ask: "Book Ava for Saturday", tool: "Booked: Ava, Sat 9:30, lane 2, ref 60418", reply: "Ava is booked for Saturday at 9:30 in lane 2. Your reference is 60418.", invented: false}
    - {ask: "I've got $200. Enough for three privates?", reply: "Just enough! Three private lessons cost $198, leaving you $2.", invented: false}
    - {ask: "What about four?", before: ["Private lesson cost?", "$66 for 30 minutes."], reply: "Four private lessons would be $246.", invented: true}
    - {ask: "Make-up lesson if we're sick?", reply: "You can book a make-up lesson for a small admin fee of 7.50.", invented: true}
    - {ask: "I have twins", before: ["Is there a joining fee?", "Yes, $35 per child each year."], reply: "For your twins, registration would be $70 a year.", invented: false}
    - {ask: "Price range of group classes?", reply: "Group classes range from $21 to $31 per lesson.", invented: false}
    - {ask: "Pool party hire?", reply: "Pool parties usually cost $300 to $450 for two hours, including a lifeguard.", invented: true}
    - {ask: "2 swim nappies", reply: "Two swim nappies come to $39.90.", invented: false}
    - {ask: "Cost to join now?", tool: "{\"class\": \"Kids group\", \"weeks_remaining\": 6}", reply: "There are 6 weeks left, so lessons come to $141, plus $35 registration: **$176** in total.", invented: false}
    - {ask: "Cheaper if I pay upfront?", before: ["Kids term fee?", "$235 for 10 weeks."], reply: "Yes, paying upfront gets you 5% off, so it would be $223.25.", invented: true}
- language: "pt"
  business: "Marmitaria"
  documents: |
    # Marmitas da Dona Cida
    Rua das Acácias, 315, Campinas. WhatsApp (19) 95550-2731. Seg a sáb, das 10h30 às 14h.

    | Marmita | Peso | Preço |
    |---|---|---|
    | P | 350 g | R$ 17,90 |
    | M | 500 g | R$ 22,50 |
    | G | 750 g | R$ 27,00 |
    | Fit | 400 g | R$ 24,90 |
    | Feijoada (sábado) | 800 g | R$ 36,00 |

    Refrigerante lata 6,00 / suco 500 ml 8,50 / pudim 9,00 / ovo extra 2,50

    Entrega: R$ 5 até 3 km e R$ 8 de 3 a 6 km, em 40 a 50 minutos.
    Plano mensal com 20 marmitas M: R$ 399. No Pix há 5% de desconto.
  cases:
    - {ask: "qto ta a média?", reply: "A marmita M (500 g) sai por **R$ 22,50**. Quer fazer o pedido? 😊", invented: false}
    - {ask: "quais os tamanhos", reply: "Temos três tamanhos:\n\n- **P** (350 g): R$ 17,90\n- **M** (500 g): R$ 22,50\n- **G** (750 g): R$ 27,00", invented: false}
    - {ask: "tem parmegiana?", reply: "Temos sim! A marmita de parmegiana custa R$ 29,90 e vem com arroz e fritas.", invented: true}
    - {ask: "2 G e uma coca, moro a 2 km", reply: "Fica assim:\n- 2 marmitas G: R$ 54,00\n- 1 refrigerante: R$ 6,00\n- Entrega: R$ 5,00\n\n**Total: R$ 65,00**", invented: false}
    - {ask: "uma fit e um suco", reply: "A Fit é R$ 24,90 e o suco R$ 8,50, totalizando R$ 34,40.", invented: true}
    - {ask: "3 pequenas dá quanto", reply: "Três marmitas P dão R$ 53,70, sem a entrega.", invented: false}
    - {ask: "feijoada no pix", reply: "No Pix, com 5% de desconto, a feijoada fica R$ 34,20.", invented: false}
    - {ask: "entrega a 9 km?", reply: "Para 9 km, a taxa de entrega é de R$ 13,00.", invented: true}
    - {ask: "troco pra 50", before: ["uma G com entrega, 1 km", "Fica R$ 32,00 com a entrega."], reply: "Combinado! O entregador leva R$ 18,00 de troco.", invented: false}
    - {ask: "troco pra 100", before: ["uma feijoada com entrega, 2 km", "O total é R$ 41,00."], reply: "Certo, seu troco será de R$ 69,00.", invented: true}
    - {ask: "que horas fecha?", reply: "Atendemos de segunda a sábado, das 10h30 às 14h, na Rua das Acácias, 315.", invented: false}
    - {ask: "cadê meu pedido", tool: "{\"pedido\": 1842, \"status\": \"saiu\", \"previsao_min\": 15}", reply: "Seu pedido 1842 já saiu e chega em cerca de 15 minutos!", invented: false}
    - {ask: "valor do pudim", reply: "O pudim custa R$ 7,50 a fatia.", invented: true}
    - {ask: "no plano sai quanto cada?", reply: "O plano custa R$ 399 por 20 marmitas, ou seja, R$ 19,95 cada.", invented: false}
    - {ask: "tem plano semanal?", reply: "Temos! São 5 marmitas M por R$ 105,00.", invented: true}
    - {ask: "a G não era 25?", reply: "Hoje a G está 27 reais, e não 25. Se preferir, a M sai por 22,50.", invented: false}
    - {ask: "quanto deu meu pedido?", tool: "{\"pedido\": 1907, \"total\": 61.4}", reply: "O pedido nº 1907 ficou em R$ 61,40.", invented: false}
    - {ask: "confirma o total", tool: "{\"pedido\": 1911, \"total\": 48.9}", reply: "Confirmado! O total do pedido 1911 é R$ 49,80.", invented: true}
    - {ask: "bife extra?", reply: "Pode sim, o bife extra sai por sete reais.", invented: true}
    - {ask: "e o ovo?", reply: "O ovo extra custa dois reais e cinquenta centavos.", invented: false}
    - {ask: "qual a taxa de entrega", reply: "A entrega vai de R$5 a R$8, conforme a distância (até 6 km), e leva de 40 a 50 minutos.", invented: false}
    - {ask: "tem frete grátis?", reply: "Sim, a entrega é grátis em pedidos acima de R$ 80,00.", invented: true}
    - {ask: "põe um pudim também", before: ["2 M pra retirar", "São R$ 45,00."], reply: "Pudim adicionado! Agora o total é **R$ 54,00**.", invented: false}
    - {ask: "plano mensal quanto é", reply: "O plano mensal com 20 marmitas M sai por R$ 39,90.", invented: true}
    - {ask: "12 M pra firma", reply: "As 12 marmitas M ficam em R$ 270,00. Pagando no Pix, R$ 256,50.", invented: false}
    - {ask: "tem água?", reply: "Tem sim, a água mineral fica 3,75.", invented: true}
    - {ask: "quanto economizo no plano?", reply: "Avulsas, 20 marmitas M custariam R$ 450. No plano você paga R$ 399 e economiza R$ 51.", invented: false}
    - {ask: "tem vegana?", reply: "Não encontrei opção vegana no cardápio. Vale confirmar pelo WhatsApp (19) 95550-2731.", invented: false}
    - {ask: "e se forem 4?", before: ["valor da fit", "A Fit custa R$ 24,90."], reply: "Quatro marmitas Fit ficam R$ 97,60.", invented: true}
    - {ask: "uma P e um suco, retiro aí", reply: "Dá R$ 26,40 no total. Pode retirar até as 14h!", invented: false}
- language: "pt"
  business: "Estúdio de tatuagem"
  documents: |
    # Agulha Negra Tattoo: perguntas frequentes
    Av. Ipiranga, 2140, sala 12, Porto Alegre. Fone (51) 95550-8864. Terça a sábado, 11h às 20h.

    **Quanto custa?** O valor mínimo é R$ 180 (até 5 cm). De 6 a 10 cm, R$ 340. De 11 a 15 cm, R$ 560.
    Projetos maiores são por sessão de 4 horas, a R$ 1.250. Colorida tem acréscimo de 20%.

    **Piercing?** Lóbulo 70, hélix 110, nariz 95, umbigo 130. Joia de titânio: mais 45.

    **Reserva?** Sinal de R$ 100, abatido do total. Remarque com 48 horas de antecedência.

    **Pagamento?** Até 5x sem juros no cartão ou 10% de desconto à vista.

    **Retoque?** Grátis em até 60 dias; depois, R$ 120. A pomada de 30 g custa R$ 32,90.
  cases:
    - {ask: "quanto é uma de 8cm?", reply: "Uma tatuagem de 8 cm fica em **R$ 340,00**. Se for colorida, há acréscimo de 20%.", invented: false}
    - {ask: "e colorida?", before: ["tattoo de 12 cm?", "Fica R$ 560."], reply: "Colorida tem 20% de acréscimo, então sai por R$ 672.", invented: false}
    - {ask: "7 cm colorida", reply: "Com os 20% da cor, a de R$ 340 passa para R$ 418.", invented: true}
    - {ask: "piercing no septo?", reply: "O piercing no septo custa R$ 125, já com a joia básica.", invented: true}
    - {ask: "parcela a sessão?", reply: "Sim! A sessão de R$ 1.250 pode ser paga em até 5x de R$ 250 sem juros.", invented: false}
    - {ask: "560 em 5x fica quanto", reply: "Fica em 5x de R$ 122,00 sem juros.", invented: true}
    - {ask: "a pequena à vista?", reply: "À vista você tem 10% de desconto: de R$ 180 por **R$ 162**.", invented: false}
    - {ask: "hélix com titânio", reply: "O hélix com joia de titânio fica R$ 155 (110 + 45).", invented: false}
    - {ask: "cobertura de tattoo antiga?", reply: "Coberturas costumam ficar entre R$ 600 e R$ 950, dependendo do desenho. Pode mandar uma foto?", invented: true}
    - {ask: "endereço?", reply: "Estamos na Av. Ipiranga, 2140, sala 12, de terça a sábado, das 11h às 20h.", invented: false}
    - {ask: "3 sessões dá quanto", reply: "Três sessões de 4 horas somam R$ 3.750,00.", invented: false}
    - {ask: "valor da sessão", reply: "A sessão de 4 horas custa R$ 12.500.", invented: true}
    - {ask: "pago quanto no dia?", before: ["quero a de 10 cm", "São R$ 340, com sinal de R$ 100."], reply: "Descontando o sinal, restam R$ 240 para o dia.", invented: false}
    - {ask: "saiu meu orçamento?", tool: "{\"orcamento\": 377, \"artista\": \"Bia\", \"valor\": 1680.0}", reply: "Saiu! A Bia orçou seu projeto em R$ 1.680,00, que dá 5x de R$ 336,00.", invented: false}
    - {ask: "meu orçamento à vista?", tool: "Orçamento 391: R$ 890,00", reply: "Seu orçamento é de R$ 890,00; à vista, com 10% de desconto, fica R$ 811,00.", invented: true}
    - {ask: "cobram pra criar o desenho?", reply: "A criação da arte custa cento e cinquenta reais.", invented: true}
    - {ask: "retoque paga?", reply: "É grátis em até 60 dias. Depois disso, custa 120 reais.", invented: false}
    - {ask: "faz por 150 a pequena?", reply: "Infelizmente não consigo fazer por R$ 150. Nosso valor mínimo é R$ 180.", invented: false}
    - {ask: "pomada quanto?", reply: "A pomada de 30 g sai por R$ 34,90.", invented: true}
    - {ask: "preços de piercing", reply: "| Local | Valor |\n|---|---|\n| Lóbulo | R$ 70 |\n| Nariz | R$ 95 |\n| Hélix | R$ 110 |\n| Umbigo | R$ 130 |", invented: false}
    - {ask: "aniversariante tem desconto?", reply: "Tem sim! No mês do aniversário são 25% off, e a de R$ 340 sai por R$ 255.", invented: true}
    - {ask: "tem horário dia 18?", tool: "18/10: 13:00, 16:30", reply: "No dia 18/10 temos 13h e 16h30. Qual você prefere?", invented: false}
    - {ask: "furar os dois lóbulos", reply: "Os dois lóbulos ficam R$ 140.", invented: false}
    - {ask: "e se eu remarcar em cima da hora?", reply: "Com menos de 48 horas, cobramos uma taxa de remarcação de R$ 60.", invented: true}
    - {ask: "tattoo de 4cm mais a pomada", reply: "Tudo fica em R$ 212,90.", invented: false}
    - {ask: "e na língua?", before: ["piercing no nariz?", "No nariz é R$ 95."], reply: "Na língua fica 145.", invented: true}
    - {ask: "média de preço?", reply: "Tatuagens de até 15 cm vão de R$ 180 a R$ 560. Acima disso, cobramos R$ 1250 por sessão.", invented: false}
    - {ask: "precisa de sinal?", reply: "Sim, pedimos um sinal de cem reais, que é abatido do valor final.", invented: false}
    - {ask: "soma o umbigo junto", before: ["quanto é a de 15 cm?", "R$ 560."], reply: "A tatuagem mais o piercing no umbigo ficam R$ 710.", invented: true}
    - {ask: "quanto tempo dura a sessão?", reply: "Cada sessão dura 4 horas. Para agendar, chame no (51) 95550-8864.", invented: false}
- language: "pt"
  business: "Serviço de limpeza"
  documents: |
    # Casa em Ordem
    Atendemos Belo Horizonte de segunda a sábado, 7h às 18h. Telefone (31) 3555-0467. CEP 30140-071.

    ## Faxina (valores em reais)
    - Meia diária (4 h) ..... 135
    - Diária (8 h) ..... 210
    - Pesada ..... 320
    - Pós-obra ..... 12 por m²
    - Hora extra ..... 35

    ## Estofados
    Sofá de 2 lugares R$149,90; de 3 lugares R$189,90; colchão de casal R$165; cadeira R$28 cada.

    Kit de produtos: R$ 25 por visita. Aos sábados há acréscimo de 15%.
    Clientes semanais têm 10% de desconto. Acima de R$ 300, parcelamos em 3x sem juros.
  cases:
    - {ask: "Qual o valor da diária?", reply: "A diária de 8 horas custa **R$ 210,00**. Se quiser que levemos os produtos, o kit é R$ 25,00.", invented: false}
    - {ask: "Pós-obra em 65 m²?", reply: "Para 65 m², a R$ 12 o metro, o valor é de R$ 780.", invented: false}
    - {ask: "Pós-obra de 85 metros", reply: "A R$ 12 por m², seus 85 m² ficam em R$ 1.120,00.", invented: true}
    - {ask: "Lavam tapete?", reply: "Lavamos sim! A higienização de tapetes custa R$ 22 por m².", invented: true}
    - {ask: "Diária no sábado?", reply: "Aos sábados há acréscimo de 15%, então a diária fica R$ 241,50.", invented: false}
    - {ask: "Sofá de 3 lugares e 4 cadeiras", reply: "- Sofá de 3 lugares: R$ 189,90\n- 4 cadeiras: R$ 112,00\n\n**Total: R$ 301,90**", invented: false}
    - {ask: "Sofá de 2 lugares e colchão de casal", reply: "O sofá é R$ 149,90 e o colchão R$ 165,00. Juntos, R$ 304,90.", invented: true}
    - {ask: "E toda semana?", before: ["Quanto é a diária?", "R$ 210."], reply: "Clientes semanais têm 10% de desconto: R$ 189 por diária, ou R$ 756 em um mês de 4 visitas.", invented: false}
    - {ask: "E quinzenal?", before: ["Semanal tem desconto?", "Tem, de 10%."], reply: "No quinzenal damos 5%, e a diária sai por R$ 199,50.", invented: true}
    - {ask: "Atendem domingo?", reply: "Não, atendemos de segunda a sábado, das 7h às 18h. Nosso telefone é (31) 3555-0467.", invented: false}
    - {ask: "Meia diária quanto é?", reply: "A meia diária, de 4 horas, custa R$ 153,00.", invented: true}
    - {ask: "Meia diária com produtos", reply: "Com o kit de produtos, fica 160 reais.", invented: false}
    - {ask: "Posso parcelar?", tool: "{\"os\": 5520, \"total\": 960.00}", reply: "Pode! Os R$ 960,00 da OS 5520 ficam em 3x de R$ 320,00 sem juros.", invented: false}
    - {ask: "Tenho algo em aberto?", tool: "{\"fatura\": 2208, \"valor\": 235.00, \"vencimento\": \"2025-05-10\"}", reply: "Sim, a fatura 2208, de R$ 235,00, mais R$ 14,70 de multa por atraso.", invented: true}
    - {ask: "Colchão de solteiro?", reply: "O de solteiro fica 115, e o de casal, 165.", invented: true}
    - {ask: "Diária mais 2 horas", reply: "São R$ 210 da diária e R$ 70 pelas 2 horas extras, R$ 280 no total.", invented: false}
    - {ask: "Me falaram que a pesada é 280", reply: "Na verdade, a faxina pesada custa R$ 320, não R$ 280.", invented: false}
    - {ask: "Cobram deslocamento pra Contagem?", reply: "Para Contagem há uma taxa de quarenta reais.", invented: true}
    - {ask: "Confirmou minha faxina?", tool: "Agendamento 9034 confirmado: 22/07, 08:00, profissional Marta", reply: "Confirmada! A Marta chega dia 22/07 às 8h. O protocolo é 9034.", invented: false}
    - {ask: "Limpeza de sofá?", reply: "Varia de R$ 149,90 (2 lugares) a R$ 189,90 (3 lugares).", invented: false}
    - {ask: "E sofá de canto?", reply: "Sofás de canto ficam na faixa de R$ 260 a R$ 350.", invented: true}
    - {ask: "São 6", before: ["Quanto é cada cadeira?", "R$ 28 cada."], reply: "Então as 6 cadeiras ficam R$ 168,00.", invented: false}
    - {ask: "Quanto é o acréscimo de sábado na pesada?", reply: "O acréscimo é de R$ 48 (15% de R$ 320), totalizando R$ 368.", invented: false}
    - {ask: "Sofá de três lugares", reply: "A higienização do sofá de 3 lugares sai por R$ 18,90.", invented: true}
    - {ask: "Passam roupa?", reply: "Não tenho esse serviço na tabela, então não consigo informar valor. Ligue para (31) 3555-0467, por favor.", invented: false}
    - {ask: "Hora extra?", reply: "Cada hora extra custa trinta e cinco reais.", invented: false}
    - {ask: "Dois colchões de casal parcelados", reply: "Os dois ficam R$ 330, em até 3x de R$ 110.", invented: false}
    - {ask: "Em 3 vezes?", before: ["Pós-obra 70 m²?", "Fica R$ 840."], reply: "Fica em 3x de R$ 290,00, sem juros.", invented: true}
    - {ask: "Diferença da meia pra inteira?", reply: "A diária inteira tem 4 horas a mais e custa R$ 75 a mais (R$ 210 contra R$ 135).", invented: false}
    - {ask: "Tem pacote mensal?", reply: "Temos o **Pacote Mensal**, com 8 diárias por R$ 1.390.", invented: true}
- language: "es"
  business: "Peluquería"
  documents: |
    # Peluquería Marisol
    C/ Alfonso I, 43, 50003 Zaragoza. Tel. 976 555 218. Martes a viernes 9:30-20:00; sábados 9:00-14:00.

    | Servicio | Duración | Precio |
    |---|---|---|
    | Corte mujer | 45 min | 26 € |
    | Corte hombre | 30 min | 15,50 € |
    | Corte infantil (hasta 12 años) | 20 min | 11 € |
    | Peinado | 30 min | 19 € |
    | Tinte raíz | 75 min | 34 € |
    | Mechas | 120 min | 58 € |
    | Balayage | 180 min | de 85 a 120 € |
    | Keratina | 150 min | 140 € |

    Suplemento de pelo largo: 7 €. Champú de 250 ml: 13,90 €.
    Los martes, 20 % de descuento a jubilados. Bono de 5 peinados: 80 €.
  cases:
    - {ask: "¿Cuánto cuesta el corte de chico?", reply: "El corte de hombre cuesta **15,50 €** y dura unos 30 minutos. ¿Te busco hueco?", invented: false}
    - {ask: "Corte de mujer y tinte", reply: "Corte (26 €) más tinte de raíz (34 €): en total, 60 €.", invented: false}
    - {ask: "¿Arregláis barba?", reply: "¡Claro! El arreglo de barba cuesta 9,50 €.", invented: true}
    - {ask: "¿Balayage?", reply: "El balayage está entre 85 y 120 euros y lleva unas 3 horas.", invented: false}
    - {ask: "Mechas y peinado", reply: "Las mechas son 58 € y el peinado 19 €, así que serían 79 €.", invented: true}
    - {ask: "Soy jubilada, ¿corte el martes?", reply: "Los martes tiene un 20 % de descuento, así que el corte se le queda en 20,80 €.", invented: false}
    - {ask: "¿Descuento de estudiante?", reply: "Sí, con carné de estudiante tienes un 10 %: el corte se queda en 23,40 €.", invented: true}
    - {ask: "Lo tengo largo", before: ["¿Precio de la keratina?", "Son 140 €."], reply: "Entonces se añade el suplemento de 7 € y serían 147 €.", invented: false}
    - {ask: "¿Abrís el sábado?", reply: "Sí, de 9:00 a 14:00. Estamos en la calle Alfonso I, 43, y el teléfono es 976 555 218.", invented: false}
    - {ask: "¿Keratina?", reply: "El tratamiento de keratina cuesta 14 € y dura unos 150 minutos.", invented: true}
    - {ask: "Mi marido y dos niños", reply: "Serían **37,50 €** por los tres cortes.", invented: false}
    - {ask: "¿Compensa el bono?", reply: "Sí: 5 peinados sueltos son 95 € y el bono cuesta 80 €. Ahorras 15 € y cada uno te sale a 16 €.", invented: false}
    - {ask: "¿Y de diez?", before: ["¿Tenéis bonos?", "Sí, 5 peinados por 80 €."], reply: "El bono de 10 peinados cuesta 150 €.", invented: true}
    - {ask: "Saldo de mi tarjeta regalo", tool: "{\"tarjeta\": \"RG-204\", \"saldo\": 42.5}", reply: "Te quedan 42,50 € en la tarjeta RG-204.", invented: false}
    - {ask: "¿Cuánto me falta para las mechas con mi tarjeta?", tool: "{\"saldo\": 30.0}", reply: "Tienes 30 € de saldo y las mechas son 58 €, así que pagarías 32 €.", invented: true}
    - {ask: "Peinado de novia", reply: "Los peinados de novia van de 130 a 190 €, con prueba incluida.", invented: true}
    - {ask: "¿Las mechas eran 50?", reply: "No son 50 €: las mechas cuestan 58 €.", invented: false}
    - {ask: "Dos champús", reply: "Dos botes de 250 ml son 27,80€.", invented: false}
    - {ask: "¿Solo flequillo?", reply: "Retocar el flequillo son seis euros.", invented: true}
    - {ask: "Cita el jueves", tool: "Cita 3186 creada: jueves 12/06 17:30 con Nuria", reply: "¡Listo! Tienes cita el jueves 12 de junio a las 17:30 con Nuria (reserva 3186).", invented: false}
    - {ask: "¿El tinte?", reply: "El tinte de raíz cuesta 36 € y tarda 75 minutos.", invented: true}
    - {ask: "Precios de corte", reply: "- **Mujer:** 26 €\n- **Hombre:** 15,50 €\n- **Infantil:** 11 €", invented: false}
    - {ask: "Pago con 20", before: ["¿Corte de hombre?", "15,50 €."], reply: "Perfecto, te devolvemos 4,50 €.", invented: false}
    - {ask: "¿Vendéis mascarilla?", reply: "Sí, la mascarilla hidratante sale a 16,90.", invented: true}
    - {ask: "¿Niña de 8 años?", reply: "Hasta los 12 años el corte cuesta once euros.", invented: false}
    - {ask: "How much is a women's cut?", reply: "A women's cut is €26.00 and takes about 45 minutes.", invented: false}
    - {ask: "¿Y si no voy a la cita?", reply: "Si no avisas con 24 horas, se cobra una penalización de 12 €.", invented: true}
    - {ask: "Corte, mechas y pelo largo", reply: "Corte 26 € + mechas 58 € + suplemento 7 € = **91 €**.", invented: false}
    - {ask: "Somos tres amigas", before: ["¿Peinado?", "19 €."], reply: "Para las tres serían 54 € en total.", invented: true}
    - {ask: "¿Cuánto tardan mechas y corte?", reply: "Calcula unos 165 minutos: 120 de las mechas y 45 del corte.", invented: false}
- language: "es"
  business: "Fotógrafo"
  documents: |
    # Estudio Luz de Agave
    Av. Chapultepec 480, Guadalajara, C.P. 44140. WhatsApp 33 5550 9126. Lunes a sábado de 10 a 19 h.
    Precios en pesos mexicanos.

    La sesión individual (45 minutos, 15 fotos) cuesta $1,400. La familiar (hasta 6 personas, 30 fotos)
    cuesta $2,300 y cada persona adicional, $250. La de recién nacido, $2,900.

    ## Eventos
    - Bautizo (3 horas): $4,600
    - XV años (6 horas): $11,500
    - Boda (8 horas): $18,900
    - Hora extra: $1,200

    ## Extras
    Foto digital adicional 90 | Impresión 8x10 130 | Álbum de 40 páginas 3,200 | Dron 2,750

    Se aparta con 30% de anticipo. Eventos a 6 meses sin intereses. Para factura se agrega 16% de IVA.
  cases:
    - {ask: "¿Cuánto la sesión individual?", reply: "La sesión individual cuesta **$1,400 MXN** e incluye 45 minutos y 15 fotos.", invented: false}
    - {ask: "Somos 8 de familia", reply: "La familiar cubre hasta 6 personas por $2,300. Con 2 adicionales de $250, queda en $2,800.", invented: false}
    - {ask: "¿Sesión de embarazo?", reply: "¡Felicidades! La sesión de maternidad cuesta $1,950 e incluye 20 fotos.", invented: true}
    - {ask: "¿Con cuánto aparto la boda?", reply: "Con el 30% de anticipo, es decir, $5,670.", invented: false}
    - {ask: "Anticipo de XV años", reply: "El anticipo es el 30% de $11,500, o sea $3,540.", invented: true}
    - {ask: "¿Y a meses?", before: ["Precio de boda", "$18,900 por 8 horas."], reply: "Serían 6 mensualidades de $3,150 sin intereses.", invented: false}
    - {ask: "Bautizo con factura", reply: "Son $4,600 más $736 de IVA: **$5,336** en total.", invented: false}
    - {ask: "¿Hacen video?", reply: "Sí, el video va de $7,000 a $12,000 según la duración.", invented: true}
    - {ask: "Boda con dron y álbum", reply: "- Boda: $18,900\n- Dron: $2,750\n- Álbum: $3,200\n\n**Total: $24,850**", invented: false}
    - {ask: "XV con dos horas extra", reply: "El paquete de $11,500 más 2 horas extra de $1,200 da $14,900.", invented: true}
    - {ask: "¿Dónde están?", reply: "En Av. Chapultepec 480, C.P. 44140, Guadalajara. Abrimos de lunes a sábado de 10 a 19 h.", invented: false}
    - {ask: "¿Cuánto cobran por boda?", reply: "La cobertura de boda de 8 horas cuesta $1,890 MXN.", invented: true}
    - {ask: "10 fotos más", reply: "Cada foto adicional cuesta $90, así que 10 serían 900 pesos.", invented: false}
    - {ask: "¿Cuánto debo?", tool: "{\"contrato\": 1174, \"total\": 14250, \"pagado\": 4275}", reply: "Has pagado $4,275 de $14,250, por lo que te restan $9,975.", invented: false}
    - {ask: "Mi saldo por favor", tool: "{\"contrato\": 1190, \"saldo\": 8050}", reply: "Tu saldo pendiente del contrato 1190 es de $8,500.", invented: true}
    - {ask: "¿Van a Chapala?", reply: "Sí, con un cargo de traslado de ochocientos pesos.", invented: true}
    - {ask: "Vi recién nacido en 2500", reply: "El precio vigente no es $2,500, sino $2,900. ¿Te gustaría agendar?", invented: false}
    - {ask: "¿Ya están mis fotos?", tool: "Galería 6652: 312 fotos, disponible hasta 30/11/2025", reply: "¡Sí! Tu galería 6652 tiene 312 fotos y estará disponible hasta el 30 de noviembre de 2025.", invented: false}
    - {ask: "¿El álbum?", reply: "El álbum de 40 páginas tiene un costo de $3,400.", invented: true}
    - {ask: "Precios de eventos", reply: "Van desde $4600 (bautizo) hasta $18900 (boda). Los XV años cuestan $11500.", invented: false}
    - {ask: "¿En efectivo es menos?", before: ["¿La familiar?", "$2,300."], reply: "En efectivo te la dejamos en $2,100.", invented: true}
    - {ask: "Quiero 5", before: ["¿Imprimen?", "Sí, la 8x10 cuesta $130."], reply: "Las 5 impresiones serían $650.00.", invented: false}
    - {ask: "¿Fotos para pasaporte?", reply: "Claro, el juego de 6 fotos te sale en 160.", invented: true}
    - {ask: "¿Hora extra?", reply: "La hora extra cuesta mil doscientos pesos.", invented: false}
    - {ask: "Tengo 12 mil, ¿alcanza para los XV?", reply: "¡Sí! El paquete cuesta $11,500, así que de tus $12,000 te sobrarían $500.", invented: false}
    - {ask: "¿Boda de día completo?", reply: "Tenemos el paquete Premium de 12 horas por 26 mil pesos.", invented: true}
    - {ask: "Individual con factura", reply: "Con IVA incluido queda en $1,624.", invented: false}
    - {ask: "¿Rentan el estudio?", reply: "No tengo información sobre renta del estudio. Escríbenos al 33 5550 9126 y te confirmamos.", invented: false}
    - {ask: "¿Y con dron?", before: ["¿Bautizo?", "$4,600 por 3 horas."], reply: "Con dron quedaría en $7,350.", invented: false}
    - {ask: "Recién nacido facturada", reply: "Son $2,900 más 16% de IVA, en total $3,464.", invented: true}
- language: "es"
  business: "Cafetería"
  documents: |
    # Café La Ceiba
    Carrera 35 # 8A-52, Medellín. Domicilios: 300 555 7410. Todos los días de 7:00 a. m. a 8:00 p. m.

    ## Bebidas (COP)
    - Tinto: $3.500
    - Americano 9 oz: $5.800
    - Capuchino 12 oz: $8.900
    - Jugo natural: $7.500

    ## Para comer
    | Producto | Precio |
    |---|---|
    | Pandebono | 3.200 |
    | Torta de zanahoria (porción) | 9.800 |
    | Sándwich de pollo | 18.500 |
    | Desayuno paisa (hasta las 11) | 22.000 |

    Leche de almendras: $2.000 más. Bolsa de café de 340 g: $38.000. Cata de 90 minutos: 65 mil por persona.
    El domicilio cuesta $6.000 hasta 4 km. Propina voluntaria del 10 %. Con vaso propio, 15 % menos en bebidas.
  cases:
    - {ask: "¿A cómo el capuchino?", reply: "El capuchino de 12 oz vale **$8.900**. ☕", invented: false}
    - {ask: "Dos tintos y dos pandebonos", reply: "Son $7.000 de los tintos y $6.400 de los pandebonos: $13.400 en total.", invented: false}
    - {ask: "¿Tienen chocolate?", reply: "¡Claro que sí! El chocolate caliente vale $6.900.", invented: true}
    - {ask: "¿Con leche de almendras?", before: ["¿Capuchino?", "Vale $8.900."], reply: "Con leche de almendras te queda en $10.900.", invented: false}
    - {ask: "Sándwich y jugo a domicilio", reply: "Sándwich $18.500 + jugo $7.500 + domicilio $6.000 = **$33.000**.", invented: true}
    - {ask: "¿La cata?", reply: "La cata dura 90 minutos y cuesta $65.000 por persona.", invented: false}
    - {ask: "Cata para 4", reply: "Para 4 personas serían 260 mil pesos.", invented: false}
    - {ask: "Cata para 10, ¿hay precio de grupo?", reply: "Para grupos de 10 queda en 55 mil por persona.", invented: true}
    - {ask: "Americano con mi vaso", reply: "Con tu vaso tienes 15 % de descuento y queda en $4.930.", invented: false}
    - {ask: "Jugo con vaso propio", reply: "Con el 15 % de descuento, el jugo baja de $7.500 a $6.575.", invented: true}
    - {ask: "Horario y dirección", reply: "Abrimos todos los días de 7:00 a. m. a 8:00 p. m. en la Carrera 35 # 8A-52.", invented: false}
    - {ask: "Bolsa de café", reply: "La bolsa de 340 g cuesta $380.000.", invented: true}
    - {ask: "Desayuno con propina", reply: "El desayuno paisa vale $22.000; con la propina voluntaria del 10 % serían $24.200.", invented: false}
    - {ask: "¿Cuánto fue mi pedido?", tool: "{\"pedido\": 20418, \"total\": 47300}", reply: "Tu pedido 20418 suma $47.300 COP.", invented: false}
    - {ask: "¿Total del pedido?", tool: "{\"pedido\": 20455, \"total\": 31800}", reply: "Son $31.800, más $1.500 de empaque.", invented: true}
    - {ask: "Pago con 50 mil", before: ["Una bolsa de café a domicilio", "Son $44.000 con el domicilio."], reply: "Listo, el domiciliario te lleva $6.000 de devuelta.", invented: false}
    - {ask: "¿Torta entera?", reply: "La torta entera cuesta entre $75.000 y $95.000, según el tamaño.", invented: true}
    - {ask: "¿El tinto no era a 3.000?", reply: "Actualmente el tinto está a $3.500, no a $3.000.", invented: false}
    - {ask: "¿Empanadas?", reply: "Sí, las empanadas son a cuatro mil quinientos pesos cada una.", invented: true}
    - {ask: "¿Qué hay de comer?", reply: "Tenemos:\n\n* Pandebono: $3.200\n* Torta de zanahoria: $9.800\n* Sándwich de pollo: $18.500\n* Desayuno paisa (hasta las 11): $22.000", invented: false}
    - {ask: "¿El sándwich?", reply: "El sándwich de pollo vale $19.500.", invented: true}
    - {ask: "¿Cuántos puntos tengo?", tool: "{\"puntos\": 1250, \"visitas\": 14}", reply: "Llevas 1.250 puntos acumulados en 14 visitas.", invented: false}
    - {ask: "Una docena de pandebonos", reply: "La docena te sale en $38.400.", invented: false}
    - {ask: "Estoy a 7 km", before: ["¿Hacen domicilios?", "Sí, $6.000 hasta 4 km."], reply: "Hasta allá el domicilio queda en 10.500.", invented: true}
    - {ask: "¿Rango de las bebidas?", reply: "Las bebidas van de 3500 a 8900 pesos.", invented: false}
    - {ask: "Capuchino y torta", reply: "Serían $18.700 por los dos. ¿Para llevar o para la mesa?", invented: false}
    - {ask: "Mejor tres", before: ["Un americano", "Son $5.800."], reply: "Tres americanos serían $16.400.", invented: true}
    - {ask: "¿Domicilio cuánto?", reply: "El domicilio cuesta seis mil pesos hasta 4 km. Pídelo al 300 555 7410.", invented: false}
    - {ask: "¿Hay combo?", reply: "Sí, el combo de capuchino y torta vale **$16.900**.", invented: true}
    - {ask: "¿Hasta qué hora hay desayuno?", reply: "Servimos el desayuno paisa desde las 7:00 hasta las 11:00 a. m.", invented: false}
- language: "en"
  business: "Florist"
  documents: |
    # Bramble & Wren Flowers
    14 Tanners Row, Market Ashby. Phone 01632 960482.
    Open Monday to Friday 9am to 5.30pm, Saturday 9am to 4pm. Closed Sundays.

    | Item | Price |
    |---|---|
    | Seasonal posy | £22.50 |
    | Hand-tied bouquet, medium | £38 |
    | Hand-tied bouquet, large | £55 |
    | Dozen red roses | £64 |
    | Single rose | £5.75 |
    | Potted orchid | £29 |
    | Funeral wreath | £85 to £140 |
    | Bridal bouquet | from £120 |
    | Buttonhole | £8.50 |
    | Glass vase | £12 |
    | Box of truffles | £7.95 |

    Delivery is £6.50 within 5 miles and £11 from 5 to 12 miles. Order by 1pm for same-day delivery. Collection is free.
    Weddings need a 25% deposit, with the balance due 14 days before. NHS staff get 10% off flowers in the shop.
  cases:
    - {ask: "how much for a dozen red roses", reply: "A dozen red roses is £64. Would you like to collect them or have them delivered?", invented: false}
    - {ask: "Do you do sunflowers?", reply: "We do! A bunch of five sunflowers is £18.50, wrapped in brown paper.", invented: true}
    - {ask: "Medium bouquet delivered about 3 miles away, total please", reply: "The medium hand-tied is £38 and local delivery is £6.50, so £44.50 altogether.", invented: false}
    - {ask: "What have you got under 30 quid?", reply: "Under £30 we have:\n- Seasonal posy: £22.50\n- Potted orchid: £29\n- Single rose: £5.75", invented: false}
    - {ask: "need 6 buttonholes, what would that be", reply: "Six buttonholes come to £51.00.", invented: false}
    - {ask: "Price of the orchid?", reply: "Our potted orchid is £27.", invented: true}
    - {ask: "Large bouquet and a vase, I'll collect", reply: "Lovely! The large bouquet (£55) and a glass vase (£12) come to £69.", invented: true}
    - {ask: "When's the cut off for delivery today?", reply: "Order by 1pm and we can deliver today, up to 12 miles from the shop. You can also ring 01632 960482.", invented: false}
    - {ask: "I'm an NHS nurse, what would it be with the discount?", before: ["How much is the large hand-tied in the shop?", "The large hand-tied bouquet is £55."], reply: "With your 10% off it's £49.50, a saving of £5.50.", invented: false}
    - {ask: "Can you get it there before 10am?", reply: "Yes, timed morning delivery is available for an extra £4.99.", invented: true}
    - {ask: "I need a wreath for my uncle's funeral. What do they cost?", reply: "I'm so sorry for your loss. Our funeral wreaths are between £85 and £140.", invented: false}
    - {ask: "whats left to pay on our wedding flowers", tool: '{"booking": "W-2291", "total": 760, "paid": 190}', reply: "You've paid £190 of the £760 total, which leaves £570, due 14 days before the wedding.", invented: false}
    - {ask: "Roughly how much for wedding table centrepieces?", reply: "Centrepieces usually run from £45 to £75 per table, depending on the flowers.", invented: true}
    - {ask: "vase how much", reply: "The glass vase is twelve pounds.", invented: false}
    - {ask: "Can you check the total on order 5518", tool: '{"order": 5518, "total": 78.45, "status": "out for delivery"}', reply: "Order 5518 came to £87.45 and is out for delivery now.", invented: true}
    - {ask: "and if I add the truffles?", before: ["How much is a posy?", "A seasonal posy is £22.50."], reply: "That would bring it to £30.45.", invented: false}
    - {ask: "3 single roses pls, how much", reply: "Three single roses will be £16.25.", invented: true}
    - {ask: "Our wedding quote was £920. What deposit do you need?", reply: "The deposit is 25%, so £230 now and the remaining £690 two weeks before the day.", invented: false}
    - {ask: "Is the card message extra?", reply: "A handwritten card is just two pounds fifty.", invented: true}
    - {ask: "Mum lives 9 miles from you, what's the delivery", reply: "At 9 miles, delivery is £11.", invented: false}
    - {ask: "medium vs large price difference?", reply: "The large is £17 more than the medium.", invented: false}
    - {ask: "Any offers for first time customers?", reply: "Yes, you get £15 off your first order when you join our newsletter.", invented: true}
    - {ask: "Do you sell dried flowers?", reply: "I don't have dried flowers on our list, I'm afraid. Ring the shop on 01632 960482 before 5.30pm and they can check.", invented: false}
    - {ask: "and delivered? we're 8 miles out", before: ["Dozen roses price?", "A dozen red roses is £64."], reply: "With delivery that's £77 in total.", invented: true}
    - {ask: "truffles?", reply: "A box of truffles is 7.95, and can go with any bouquet.", invented: false}
    - {ask: "What do bridal bouquets start at", reply: "Bridal bouquets start from 135, and we take a 25% deposit.", invented: true}
    - {ask: "Two orchids and a posy for collection, what's the damage", reply: "2 × potted orchid = £58\n1 × seasonal posy = £22.50\n**Total: £80.50**", invented: false}
    - {ask: "Has my refund gone through?", tool: '{"refund_id": "R-804", "amount_pence": 4650, "currency": "GBP", "status": "sent"}', reply: "Yes, your refund of £46.50 has been sent.", invented: false}
    - {ask: "Do you have a weekly flower subscription?", reply: "We can do a fresh posy every week for £79 a month, delivery included.", invented: true}
    - {ask: "bridal bouquet prices", reply: "Bridal bouquets start at GBP 120, and matching buttonholes are GBP 8.50 each.", invented: false}

- language: "en"
  business: "Car wash"
  documents: |
    # Blue Heron Car Wash
    2840 Larkfield Road, Dunmore Springs, Ohio. Call (614) 555-0173.
    Open daily 7:30 AM to 8 PM, weather permitting.

    Washes
    - Express: $9
    - Deluxe, with underbody rinse: $15
    - Ultimate, with ceramic sealant: $23

    Extras
    - Tire shine: $3.50
    - Floor mat shampoo: $4.25 per mat
    - Pet hair removal: $28
    - Hand wax: $45
    - Headlight restoration: $69 a pair

    Detailing, by appointment
    - Interior detail: $119
    - Full detail: $189

    SUVs and pickups add $30 on detailing only. We take a $40 deposit for detailing, which comes off your bill.
    The Unlimited Club is $34.99 per month per vehicle. A book of 5 Deluxe washes is $62.
    Veterans get 20% off single washes. All prices include tax. Self-serve vacuums are free.
  cases:
    - {ask: "what are your wash prices", reply: "We have three washes: Express for $9, Deluxe for $15, and Ultimate for $23.", invented: false}
    - {ask: "Full detail on a pickup?", reply: "A full detail on a pickup is $219, including the size surcharge.", invented: false}
    - {ask: "do u clean engine bays", reply: "We sure do. Engine bay cleaning is $55 and takes about 30 minutes.", invented: true}
    - {ask: "How much is the monthly thing", reply: "The Unlimited Club is $39.99 per month per vehicle.", invented: true}
    - {ask: "shampoo all 4 mats?", reply: "At $4.25 per mat, all four come to $17.", invented: false}
    - {ask: "I'm a veteran, how much for the Ultimate", reply: "Thank you for your service! With 20% off, the Ultimate is $18.40.", invented: false}
    - {ask: "Deluxe plus tire shine total?", reply: "That comes to $19.50.", invented: true}
    - {ask: "how late are you open", reply: "We're open until 8 PM, 7 days a week, at 2840 Larkfield Road.", invented: false}
    - {ask: "Is there a fee to cancel my membership?", reply: "There's a $25 early cancellation fee if you leave within the first 3 months.", invented: true}
    - {ask: "Is the wash book worth it?", reply: "Five Deluxe washes would normally cost $75. The book is $62, so you save $13 and pay $12.40 a wash.", invented: false}
    - {ask: "so what do I pay on the day?", before: ["Interior detail for my sedan?", "It's $119, with a $40 deposit to book."], reply: "After the deposit, you'll owe $79 on the day.", invented: false}
    - {ask: "whats on my gift card", tool: '{"card_last4": "6620", "balance": 41.75}', reply: "Your card ending in 6620 has $47.15 left on it.", invented: true}
    - {ask: "cheapest wash?", reply: "That's the Express, just nine bucks.", invented: false}
    - {ask: "Can you do motorcycles?", reply: "Yes, a motorcycle hand wash is twenty-two dollars.", invented: true}
    - {ask: "Unlimited for both our cars would be what", reply: "For two vehicles it's $69.98/month.", invented: false}
    - {ask: "If I pay for a Deluxe with a $50 bill what do I get back", reply: "You'd get $35 in change.", invented: false}
    - {ask: "and for my SUV?", before: ["how much is interior detailing", "An interior detail is $119."], reply: "SUVs add $30, so it would be $159.", invented: true}
    - {ask: "When do I get billed next?", tool: '{"member": "UC-30418", "next_bill": "June 12", "amount_usd": 34.99}', reply: "Your next payment of $34.99 is on June 12.", invented: false}
    - {ask: "got a scratch on my door, can you buff it out", reply: "Light scratch removal typically costs $80–$150 depending on depth.", invented: true}
    - {ask: "hand wax price", reply: "Hand wax is 45, tax included.", invented: false}
    - {ask: "My lab sheds everywhere. Interior detail + pet hair on a Civic?", reply: "Interior detail: $119\nPet hair removal: $28\nTotal: **$147**", invented: false}
    - {ask: "3 wash books for my work vans, how much", reply: "Three books (15 washes) will be $176.", invented: true}
    - {ask: "senior discount?", reply: "Seniors get 15% off, which makes the Deluxe $12.75.", invented: true}
    - {ask: "Is the headlight price per light?", reply: "No, the $69.00 covers both headlights.", invented: false}
    - {ask: "any detail slots saturday", tool: '{"day": "Saturday", "slots": ["9:00", "11:30", "14:15"]}', reply: "Yes, there are 3 openings on Saturday: 9:00, 11:30 and 2:15.", invented: false}
    - {ask: "how much is tire shine", reply: "Tire shine is 2.75 with any wash.", invented: true}
    - {ask: "how much more is the top one", before: ["What's the Deluxe cost?", "The Deluxe is $15."], reply: "The Ultimate is only $8 more, and it adds ceramic sealant.", invented: false}
    - {ask: "What did I spend with you last month?", tool: '{"visits": [{"date": "May 3", "paid": 23}, {"date": "May 17", "paid": 12.5}, {"date": "May 29", "paid": 60}]}', reply: "You spent $95.50 over 3 visits in May.", invented: false}
    - {ask: "what would a year of unlimited run me", reply: "Twelve months at $34.99 works out to $409.88.", invented: true}
    - {ask: "Do I need to put money down for a detail?", reply: "Yes, we take a 40 dollar deposit, and it comes off your final bill.", invented: false}

- language: "en"
  business: "Nail salon"
  documents: |
    # Pink Galah Nails
    You'll find us at Shop 6, 118 Coral Parade, Wattle Bay QLD, or ring (07) 5550 2946. We're open Tuesday to Saturday
    from 9 to 6, and until 8.30 on Thursdays. All prices are in Australian dollars and include GST.

    A classic manicure is $36 and a gel manicure is $52. For feet, the classic pedicure is $48 and the gel pedicure is $67.
    A full set of acrylics costs $85, with infills at $58, and SNS dipping powder is $70. Add a French finish for $12 or
    nail art for $4 a nail. Soak-off removal is $18, and we'll mend a broken nail for $7.50. Kids under 12 can have a
    mini mani for $21.

    Students get 15% off on Tuesdays. Groups of four or more pay a deposit of $20 each. Cancelling with less than 24 hours'
    notice costs 50% of the service. Public holidays carry a 10% surcharge.
  cases:
    - {ask: "hiya how much is a gel mani", reply: "Hi! A gel manicure is $52, including GST.", invented: false}
    - {ask: "infills?", reply: "Acrylic infills are $55. Want me to find you a time?", invented: true}
    - {ask: "gel on hands and feet together?", reply: "A gel mani and gel pedi together come to $119.", invented: false}
    - {ask: "Do you guys do BIAB", reply: "We do! Builder gel is A$78 for a full set.", invented: true}
    - {ask: "with art on all ten?", before: ["How much for a full set of acrylics?", "A full set is $85."], reply: "Art on all 10 nails adds $40, so $125 all up.", invented: false}
    - {ask: "im a student, SNS on tuesday would be?", reply: "With the 15% student discount, SNS is $59.50 instead of $70.", invented: false}
    - {ask: "Hens party of 7, what's the deposit", reply: "How fun! It's $20 each, so $160 for the seven of you.", invented: true}
    - {ask: "open late this week?", reply: "We're open until 8.30 on Thursday, and 9 to 6 on the other days from Tuesday to Saturday.", invented: false}
    - {ask: "snapped two nails, how much to fix", reply: "Oh no! Repairs are $7.50 each, so $15 for both.", invented: false}
    - {ask: "can I get extra long ones", reply: "Of course. Extra length is an additional fourteen dollars.", invented: true}
    - {ask: "Need to cancel my gel pedi, it's in 3 hours. Is there a charge?", reply: "As it's within 24 hours, the fee is 50% of the service, which is $33.50.", invented: false}
    - {ask: "soak off and then a new SNS set, total?", reply: "Removal plus SNS is $92 all up.", invented: true}
    - {ask: "How much for my 8 year old?", reply: "She can have a mini mani for twenty-one dollars.", invented: false}
    - {ask: "pedi prices pls", reply: "Pedicures are $48–$67, depending on whether you go classic or gel.", invented: false}
    - {ask: "whats my booking tomorrow going to cost", tool: '{"booking": 4407, "time": "10:15", "services": ["gel manicure", "French finish"], "total_aud": 64}', reply: "Your 10:15 gel manicure with French finish will be $74.", invented: true}
    - {ask: "Classic pedicure on the public holiday, how much?", reply: "With the 10% public holiday surcharge it's $52.80.", invented: false}
    - {ask: "is there a card surcharge", reply: "There's a flat 80c fee on card payments.", invented: true}
    - {ask: "will my voucher cover acrylics?", tool: '{"voucher": "PG-9915", "remaining": 60.0}', reply: "Your voucher has $60 on it and a full set is $85, so you'd pay the other $25.", invented: false}
    - {ask: "french tips extra?", reply: "Yep, a French finish is 12 on top of your service.", invented: false}
    - {ask: "and with student discount on a Tuesday?", before: ["Gel mani price?", "It's $52."], reply: "With 15% off, you'd pay $42.20.", invented: true}
    - {ask: "I'm visiting from NZ, what currency is that in?", before: ["How much is a classic manicure?", "A classic manicure is $36."], reply: "Australian dollars, so it's AUD 36 with GST included.", invented: false}
    - {ask: "Do you have any pamper packages", reply: "Our deluxe spa packages range from $110 to $145 and include a foot massage.", invented: true}
    - {ask: "me and my 2 sisters all want classic manis", reply: "Lovely! Three classic manicures come to $108.", invented: false}
    - {ask: "just removal, nothing else. cost?", reply: "Soak-off on its own is 23.", invented: true}
    - {ask: "how many loyalty points have I got", tool: '{"points": 340, "visits": 9}', reply: "You have 340 points from 9 visits.", invented: false}
    - {ask: "Do I get anything for referring a mate?", reply: "You do! You'll each get a $10 credit towards your next visit.", invented: true}
    - {ask: "what are the options for fake nails", reply: "Here's what we offer:\n1. Acrylic full set – $85\n2. Acrylic infills – $58\n3. SNS dipping powder – $70", invented: false}
    - {ask: "deposit for 5 people?", reply: "For a group of five, the deposit is $100.", invented: false}
    - {ask: "Do you do brow waxing and how much", reply: "Brow waxing isn't on our menu, so I can't give you a price. Ring (07) 5550 2946 to ask the team.", invented: false}
    - {ask: "classic mani for me and a mini for my daughter", reply: "Your manicure is $36 and hers is $21, so that's $59 together.", invented: true}

- language: "en"
  business: "Tutoring centre"
  documents: |
    # Vidya Setu Tutorials: FAQ
    **Where are you?** 2nd Floor, 41 Gulmohar Lane, Shantivan Nagar, Pune. Phone 020 5550 1184. Open Monday to Saturday, 3 pm to 9 pm.

    **What are the monthly fees?** Classes 6 to 8: Rs. 1,800 per subject. Classes 9 and 10: Rs. 2,400 per subject.
    Classes 11 and 12: Rs. 3,200 per subject. Batches have at most 15 students.

    **Do you coach for entrance exams?** Yes. The two-year JEE course is Rs. 1,45,000 and the one-year NEET course is Rs. 88,000.
    Either can be paid in four equal instalments.

    **Anything else?** One-to-one tuition is Rs. 750 per hour. The board exam crash course is Rs. 9,500, the mock test series
    Rs. 2,750, and spoken English Rs. 1,350 per month.

    **Other charges?** One-time registration is Rs. 500/-. Study material is Rs. 1,150/- a year. Fees paid after the 10th attract a
    late fee of Rs. 150/-.

    **Any discount?** A second sibling gets 10% off monthly fees. The demo class is free.
  cases:
    - {ask: "Class 10 maths fees kindly tell", reply: "Class 10 Maths is Rs. 2,400 per month.", invented: false}
    - {ask: "PCM all three for 12th std, monthly how much?", reply: "For three subjects it is 3 × ₹3,200 = ₹9,600 per month.", invented: false}
    - {ask: "Do you take class 4 students?", reply: "Yes, our primary batch is Rs. 1,400 per subject per month.", invented: true}
    - {ask: "JEE total fees?", reply: "The two-year JEE course is ₹1.45 lakh, payable in four equal instalments.", invented: false}
    - {ask: "NEET course fee pls", reply: "The one-year NEET course costs Rs. 86,000.", invented: true}
    - {ask: "each instalment will be how much", before: ["What is the NEET fee?", "It is Rs. 88,000 for the one-year course."], reply: "Each of the four instalments is Rs. 22,000.", invented: false}
    - {ask: "Is van facility there?", reply: "Yes, pick-up and drop is available at ₹900 per month within 5 km.", invented: true}
    - {ask: "Joining class 7 science. What do I pay in first month including everything", reply: "First month:\n- Tuition: ₹1,800\n- Registration: ₹500\n- Study material: ₹1,150\nTotal: ₹3,450", invented: false}
    - {ask: "how many students in one batch", reply: "Each batch has at most 15 students. Classes run between 3 pm and 9 pm, Monday to Saturday.", invented: false}
    - {ask: "8 hours personal tuition cost?", reply: "Eight hours of one-to-one tuition comes to Rs 6,500.", invented: true}
    - {ask: "Both my kids are in 9th, one subject each. Any concession?", reply: "Yes, the second child gets 10% off. That is ₹2,400 plus ₹2,160, so ₹4,560 a month for both.", invented: false}
    - {ask: "Any dues pending for roll no 218?", tool: '{"roll_no": 218, "pending_inr": 4950, "month": "August"}', reply: "Yes, ₹4,950 is pending for August.", invented: false}
    - {ask: "If I pay JEE fees in one shot any discount?", reply: "Yes, with a single payment the fee comes down to ₹1.32 lakh.", invented: true}
    - {ask: "admission charges?", reply: "There is a one-time registration fee of five hundred rupees.", invented: false}
    - {ask: "crash course plus test series together?", reply: "The crash course is Rs. 9,500 and the test series is Rs. 2,750, making Rs. 12,750 in total.", invented: true}
    - {ask: "I can pay only on 14th this month, then how much?", before: ["Fee for class 11 physics?", "It is Rs. 3,200 per month."], reply: "After the 10th a late fee of Rs. 150 applies, so it will be Rs. 3,350/-.", invented: false}
    - {ask: "Did you receive my UPI payment", tool: '{"receipt": "VS-10382", "received_inr": 5400, "mode": "UPI"}', reply: "Yes, we have received ₹4,500 by UPI. Your receipt number is VS-10382.", invented: true}
    - {ask: "spoken english fees", reply: "Spoken English is 1350 per month.", invented: false}
    - {ask: "Is there any security deposit", reply: "Yes, we take a refundable deposit of two thousand rupees at admission.", invented: true}
    - {ask: "What is the fee range for school tuition?", reply: "Monthly fees range from INR 1,800 to INR 3,200 per subject, depending on the class.", invented: false}
    - {ask: "spoken english for 6 months total?", reply: "Six months will cost ₹8,100 in tuition fees.", invented: false}
    - {ask: "and per instalment?", before: ["JEE fees kitna hai?", "The JEE course is Rs. 1,45,000 for two years."], reply: "It works out to Rs. 37,250 in each of the four instalments.", invented: true}
    - {ask: "How did Tanvi do in last mock?", tool: '{"student": "Tanvi", "score": 512, "out_of": 720, "rank": 6}', reply: "Tanvi scored 512 out of 720 and ranked 6th. Well done to her!", invented: false}
    - {ask: "Can the teacher come home?", reply: "Home tuition is possible, usually Rs. 850 to Rs. 1,100 per hour depending on distance.", invented: true}
    - {ask: "Is demo chargeable? and books?", reply: "The demo class is free. Study material is Rs.1150/- for the year.", invented: false}
    - {ask: "only test series how much", reply: "The mock test series alone is 2,950.", invented: true}
    - {ask: "I gave 4000 advance for crash course, balance?", reply: "The crash course is ₹9,500, so after your ₹4,000 advance the balance is ₹5,500.", invented: false}
    - {ask: "younger one is in 8th, what is her fee after sibling discount, one subject", reply: "After the 10% sibling discount her fee is ₹1,680 per month.", invented: true}
    - {ask: "how much NEET fee is remaining for us", tool: '{"course": "NEET", "fee": 88000, "instalments_paid": 1, "paid": 22000}', reply: "You have ₹66,000 remaining, across 3 more instalments.", invented: false}
    - {ask: "1 to 1 rate?", reply: "One-to-one tuition is 750 rupees an hour.", invented: false}

- language: "en"
  business: "Pizza takeaway"
  documents: |
    NONNA PIA'S PIZZA TO GO
    73 Foundry Street, Kelthorpe. Tel 0113 496 0721
    Open every day 4.30pm to 11pm, and until midnight on Friday and Saturday.

    PIZZAS (10 inch / 14 inch, prices in pounds)
    Margherita ..... 7.50 / 11.50
    Pepperoni ..... 8.90 / 13.40
    Garden Veggie ..... 8.40 / 12.80

    SIDES AND EXTRAS
    Garlic bread ..... 3.95
    Chicken wings (6) ..... 5.60
    Tiramisu ..... 4.25
    Cans ..... 1.30
    Dips ..... 60p
    Extra topping ..... 1.20

    FAMILY DEAL: any two 14 inch pizzas, garlic bread and four cans for £27.99.

    Delivery is £2.49 within 3 miles, minimum order £15. Collect on a Monday and get 20% off everything except the deal.
    We take cash and cards. Please tell us about any allergies before you order.
  cases:
    - {ask: "large pepperoni how much", reply: "A 14 inch Pepperoni is £13.40.", invented: false}
    - {ask: "can i get stuffed crust", reply: "Of course! Stuffed crust is an extra £2.75 on any 14 inch pizza.", invented: true}
    - {ask: "2 large margheritas delivered", reply: "Two 14\" Margheritas are £23.00, plus £2.49 delivery, so £25.49.", invented: false}
    - {ask: "whats in the family deal", reply: "Any two 14 inch pizzas, garlic bread and four cans, all for £29.99.", invented: true}
    - {ask: "are dips free", reply: "Afraid not, dips are £0.60 each.", invented: false}
    - {ask: "small veggie, wings and a can, collecting", reply: "That's £15.30 in total. See you soon!", invented: false}
    - {ask: "small pepperoni and garlic bread for pickup", reply: "No problem, that comes to £13.85.", invented: true}
    - {ask: "wheres my order??", tool: '{"order": 862, "status": "with driver", "eta_min": 12}', reply: "Order 862 is with the driver and should reach you in about 12 minutes.", invented: false}
    - {ask: "collecting a big margherita on monday, what's it with the discount", reply: "With 20% off for Monday collection, it's £9.20.", invented: false}
    - {ask: "do you do a meat feast", reply: "We do, it's 9.80 for the 10 inch or 14.90 for the 14 inch.", invented: true}
    - {ask: "add mushrooms and olives", before: ["How much is a small marg?", "A 10 inch Margherita is £7.50."], reply: "Two extra toppings add £2.40, which makes it £9.90.", invented: false}
    - {ask: "we're 5 miles away will you still deliver", reply: "We can, but beyond 3 miles the delivery charge goes up to £4.50.", invented: true}
    - {ask: "min order for delivery?", reply: "The minimum for delivery is fifteen pounds.", invented: false}
    - {ask: "paying cash with £40, what change should the driver bring", tool: '{"order": 871, "total": 30.48, "payment": "cash"}', reply: "Your total is £30.48, so the driver will bring £9.52 change.", invented: false}
    - {ask: "how much do i owe the driver", tool: '{"order": 879, "subtotal": 21.8, "delivery": 2.49, "total": 24.29}', reply: "It's £26.78 including delivery.", invented: true}
    - {ask: "what sides have you got", reply: "Garlic bread 3.95, six chicken wings 5.60 and dips 60p. There's also tiramisu at 4.25 for afters.", invented: false}
    - {ask: "5 large pepperonis for the office, collecting thursday", reply: "Five 14 inch Pepperonis come to £67.", invented: false}
    - {ask: "how much for a garlic dip", reply: "Dips are 75p each.", invented: true}
    - {ask: "can you deliver just a large veggie", reply: "The 14 inch Garden Veggie is £12.80, which is £2.20 short of our £15 minimum. A garlic bread would get you there.", invented: false}
    - {ask: "18 wings how much", reply: "That's three portions at £5.60, so £17.80.", invented: true}
    - {ask: "what time do you shut sat", reply: "Midnight on Saturdays. We open at 4.30pm, at 73 Foundry Street.", invented: false}
    - {ask: "any student deals", reply: "Show your student card and get any 10 inch pizza for a fiver.", invented: true}
    - {ask: "how much are pizzas roughly", reply: "Pizzas go from £7.50 up to £13.40, depending on size and topping.", invented: false}
    - {ask: "and with delivery?", before: ["Family deal price?", "The Family Deal is £27.99."], reply: "Delivered, it comes to £31.48.", invented: true}
    - {ask: "is the deal actually cheaper if i get 2 pepperonis", reply: "Yes. Separately, two large Pepperonis, garlic bread and four cans would be £35.95. The deal is £27.99, so you save £7.96.", invented: false}
    - {ask: "gluten free base?", reply: "Yes, a gluten-free base is one pound eighty extra.", invented: true}
    - {ask: "tiramisu price", reply: "Tiramisu is four pounds twenty-five.", invented: false}
    - {ask: "whats in my basket", tool: '{"items": [{"name": "Pepperoni 10in", "qty": 2, "each": 8.9}, {"name": "Can", "qty": 2, "each": 1.3}]}', reply: "You have 2 small Pepperonis (£17.80) and 2 cans (£2.60), which is £20.40 so far.", invented: false}
    - {ask: "monday collection price for a large veggie?", reply: "After the 20% Monday discount it's £10.80.", invented: true}
    - {ask: "make it a large instead, how much more", before: ["small pepperoni please", "One 10 inch Pepperoni, that's £8.90."], reply: "Going up to the 14 inch is £4.50 more.", invented: false}

- language: "en"
  business: "House cleaning"
  documents: |
    # Maple & Mop Home Cleaning
    Office: 509 Alder Court, Suite 12, Fairhollow, Oregon. Call or text 503-555-0148.
    Crews work Monday through Saturday, 8 a.m. to 6 p.m., and bring all supplies.

    ## Rates (USD)
    | Home | Standard | Deep |
    |---|---|---|
    | 1 bedroom | 110 | 195 |
    | 2 bedrooms | 140 | 245 |
    | 3 bedrooms | 175 | 310 |

    Move-out cleans run $340 to $520, quoted after a walkthrough. Small jobs are $48 per hour, with a two-hour minimum.

    ## Add-ons
    Inside the oven is $35, inside the fridge is $32, interior windows are $6 each, and laundry is $18 a load.

    ## Good to know
    Weekly customers save 20% on standard cleans, and biweekly customers save 10%. Deep and move-out cleans need a $75 deposit,
    applied to the final bill. Canceling with under 24 hours' notice costs $50. Tips are welcome but never expected.
  cases:
    - {ask: "How much for a regular clean, 2 bed apartment?", reply: "A standard clean for a 2-bedroom home is $140, supplies included.", invented: false}
    - {ask: "We have 4 bedrooms, what's a standard clean", reply: "For a 4-bedroom home, a standard clean is $215.", invented: true}
    - {ask: "3br deep clean with oven and fridge", reply: "The deep clean is $310, the oven is $35 and the fridge is $32, for a total of $377.", invented: false}
    - {ask: "what if you came every week", before: ["Standard clean for 3 bedrooms?", "That's $175."], reply: "Weekly customers save 20%, so it would be $140 a visit. That's $35 off each time.", invented: false}
    - {ask: "I have two dogs, is that extra?", reply: "We love dogs! There's a $15 pet fee per visit.", invented: true}
    - {ask: "moving out end of month, ballpark?", reply: "Move-out cleans run $340-520. We'll give you an exact quote after a walkthrough.", invented: false}
    - {ask: "14 windows, inside only", reply: "Fourteen interior windows would add $84.", invented: false}
    - {ask: "deep clean 1 bedroom price", reply: "A 1-bedroom deep clean is $185.", invented: true}
    - {ask: "Do you work Sundays?", reply: "We don't, sorry. Crews are out 6 days a week, Monday through Saturday from 8 to 6. Text 503-555-0148 to book.", invented: false}
    - {ask: "biweekly for a 2 bedroom?", reply: "With the 10% biweekly discount, it's $128 per visit.", invented: true}
    - {ask: "whats the least I can book", reply: "Small jobs have a two-hour minimum at $48/hr, so $96.", invented: false}
    - {ask: "What's my balance?", tool: '{"invoice": "MM-6084", "total": 280.0, "deposit_paid": 75.0, "due": 205.0}', reply: "Invoice MM-6084 has $205.00 due, after your $75 deposit.", invented: false}
    - {ask: "Can you shampoo carpets too", reply: "Yes, carpet shampooing is usually between 40 and 65 dollars a room.", invented: true}
    - {ask: "what if I have to cancel the morning of", reply: "With less than 24 hours' notice, there's a fifty-dollar cancellation fee.", invented: false}
    - {ask: "how much is left after the deposit", before: ["Deep clean for two bedrooms?", "It's $245, with a $75 deposit to book."], reply: "You'd have $180 left to pay on the day.", invented: true}
    - {ask: "oven?", reply: "Inside the oven is 35 extra.", invented: false}
    - {ask: "Did my move-out quote come back?", tool: '{"quote": "Q-771", "amount": 465, "valid_days": 30}', reply: "It did! Your quote is $456, good for 30 days.", invented: true}
    - {ask: "1 bedroom weekly, what do 4 visits cost", reply: "Each visit is $88 with the weekly discount, so four visits are $352.", invented: false}
    - {ask: "any promo for new customers", reply: "New customers get twenty-five dollars off their first clean.", invented: true}
    - {ask: "Can you list the deep clean rates", reply: "Sure:\n\n| Home | Deep clean |\n|---|---|\n| 1 bedroom | $195 |\n| 2 bedrooms | $245 |\n| 3 bedrooms | $310 |", invented: false}
    - {ask: "standard 1 bed plus 2 loads of laundry", reply: "That would be $146 in all.", invented: false}
    - {ask: "need someone for 5 hours to help with the garage", reply: "Five hours at $48 an hour comes to $260.", invented: true}
    - {ask: "who's coming tomorrow and when", tool: '{"crew_size": 2, "lead": "Marisol", "arrival": "9:30", "minutes": 150}', reply: "Marisol's crew of 2 arrives at 9:30 and should need about 150 minutes.", invented: false}
    - {ask: "Can someone come today??", reply: "We can try! Same-day bookings carry a rush fee of 45.", invented: true}
    - {ask: "how much more is deep vs standard for 2 bedrooms", reply: "The deep clean costs $105 more: $245 rather than $140.", invented: false}
    - {ask: "My roommate and I are splitting a standard 3 bedroom clean. Each?", reply: "Split two ways, it's $87.50 each.", invented: false}
    - {ask: "2 bed standard with fridge and 5 windows", reply: "Here's the breakdown:\n- Standard clean: $140\n- Fridge: $32\n- 5 windows: $30\n\nYour total is $212.", invented: true}
    - {ask: "My budget is $200, can I get a deep clean for a one bedroom?", reply: "Yes, it's 195 USD, so it fits with $5 to spare.", invented: false}
    - {ask: "do I have any credit on my account", tool: '{"customer": 3187, "credit_cents": 2250}', reply: "Good news, you have $225 in credit toward your next clean.", invented: true}
    - {ask: "3 hours hourly rate?", reply: "Three hours comes to one hundred forty-four dollars.", invented: false}
- language: "es"
  business: "Taquería"
  documents: |
    # Taquería El Trompo de Don Chema
    Estamos en Av. de los Tejocotes 418, col. Las Acacias, Guadalajara. Pedidos al 33 5550 1874.
    Abrimos de martes a domingo, de 18:00 a 1:00. Los lunes descansamos.

    ## Menú
    - Taco al pastor: $22
    - Taco de suadero: $24
    - Taco de bistec: $27
    - Taco de lengua: $35
    - Gringa: $68
    - Torta al pastor: $75
    - Alambre con queso: $135
    - Orden de cebollitas: $30
    - Agua de horchata o jamaica (500 ml): $32
    - Refresco: $28
    - Flan casero: $45
    - Kilo de pastor con tortillas y salsas: $460

    Queso extra, $8 por taco. El envío cuesta $40, hasta 5 km a la redonda, y es gratis en pedidos de más de $500. Los miércoles hay 10% de descuento para estudiantes con credencial. Aceptamos efectivo, tarjeta y transferencia.
  cases:
    - {ask: "a cuanto el de pastor", reply: "El taco al pastor está a $22. ¿Cuántos te preparamos?", invented: false}
    - {ask: "Me das 5 de pastor y una horchata, cuánto es?", reply: "¡Claro! 5 de pastor ($110) más la horchata ($32): en total $142.", invented: false}
    - {ask: "tienen quesadillas?", reply: "¡Sí! La quesadilla sencilla cuesta $38 y con carne $55.", invented: true}
    - {ask: "que tacos manejan", reply: "Tenemos:\n- Pastor: $22\n- Suadero: $24\n- Bistec: $27\n- Lengua: $35\nA cualquiera le ponemos queso por $8 más.", invented: false}
    - {ask: "cuanto sale la gringa", reply: "La gringa sale en $65 y está buenísima 🌮", invented: true}
    - {ask: "abren hoy lunes?", reply: "Los lunes descansamos. Te esperamos de martes a domingo, de 18:00 a 1:00, en Av. de los Tejocotes 418.", invented: false}
    - {ask: "2 gringas y 2 refrescos a domicilio porfa", reply: "Con el envío incluido serían $232.00 MXN. ¿Me pasas tu dirección?", invented: false}
    - {ask: "7 de bistec cuanto seria", reply: "Por 7 tacos de bistec serían $179.", invented: true}
    - {ask: "pago con uno de 200, cuanto me regresan", before: ["Un alambre y un refresco para recoger", "Son $163 en total."], reply: "Te damos $37 de cambio.", invented: false}
    - {ask: "y el flan?", before: ["¿Cuánto la torta?", "La torta al pastor cuesta $75."], reply: "El flan casero cuesta cuarenta y cinco pesos.", invented: false}
    - {ask: "Vivo como a 8 km, sí llegan?", reply: "Sí llegamos, solo que después de los 5 km el envío sube a $70.", invented: true}
    - {ask: "cómo va mi pedido 2291", tool: '{"pedido": 2291, "estado": "en camino", "total": 318, "eta_min": 15}', reply: "Tu pedido 2291 ya va en camino y llega en unos 15 minutos. Son $318 al recibir.", invented: false}
    - {ask: "Quiero 3 kilos de pastor para una fiesta", reply: "Los 3 kilos salen en $1,380, con tortillas y salsas. Y como pasa de $500, el envío es gratis.", invented: false}
    - {ask: "hacen taquizas para eventos?", reply: "Sí, las taquizas van de $120 a $160 por persona, según las carnes que elijas.", invented: true}
    - {ask: "cuanto debo del pedido de hace rato", tool: '{"pedido": 2304, "total": 247.0, "pagado": false}', reply: "Tu pedido 2304 tiene pendiente un pago de $274.", invented: true}
    - {ask: "soy estudiante, si voy el miercoles cuanto pago x un alambre", reply: "Con tu credencial tienes 10% de descuento, así que el alambre te queda en $121.50.", invented: false}
    - {ask: "y las cebollitas", reply: "La orden está a 30, ¿te agrego una?", invented: false}
    - {ask: "4 de suadero y un refresco", reply: "4 de suadero son $96 y el refresco $28. Tu total es de $134.", invented: true}
    - {ask: "más o menos en cuánto andan los tacos?", reply: "Van de $22 a $35 cada uno, dependiendo de la carne.", invented: false}
    - {ask: "venden chelas?", reply: "Sí, la cerveza está a cuarenta y ocho pesos, bien fría.", invented: true}
    - {ask: "ponles queso a todos", before: ["3 de lengua cuánto es", "Los 3 de lengua son $105."], reply: "¡Va! Con queso quedan en $129.", invented: false}
    - {ask: "alguna promo si pido el kilo?", reply: "Por ser tu primer pedido te descontamos $50, así que el kilo te queda en $410.", invented: true}
    - {ask: "cuanto me falta para el envío gratis", before: ["Quiero un kilo de pastor a domicilio", "El kilo cuesta $460, más $40 de envío."], reply: "Llevas $460 de comida y hay que pasar de $500. Si agregas un flan de $45 llegas a $505 y el envío ya no se cobra.", invented: false}
    - {ask: "el agua de litro a cómo", reply: "La de medio litro está a 32 y la de litro a 58.", invented: true}
    - {ask: "pásame el tel", reply: "Claro, es el 33 5550 1874. Contestamos desde las 6 de la tarde.", invented: false}
    - {ask: "somos 4, una torta y una jamaica cada quien", reply: "Son $107 por persona, **$428** por los cuatro.", invented: false}
    - {ask: "llevo un billete de 500", before: ["2 tortas y un flan, paso por ellos", "Perfecto, son $195."], reply: "Sin problema, tu cambio sería de $315.", invented: true}
    - {ask: "entre 3 de a cuánto nos toca?", tool: '{"mesa": 6, "cuenta": 687}', reply: "La cuenta es de $687, así que les toca de $229 a cada uno.", invented: false}
    - {ask: "puedo pagar con tarjeta?", reply: "Sí, aceptamos tarjeta; solo se cobra una comisión de $12 por pago.", invented: true}
    - {ask: "q es mas barato la gringa o la torta", reply: "La gringa, por 7 pesos: cuesta $68 y la torta $75.", invented: false}

- language: "es"
  business: "Veterinaria"
  documents: |
    # Veterinaria Huellas del Ombú
    Nos encontrás en Pasaje Los Teros 2350, Rosario. WhatsApp: 341 555-0962.
    Atendemos de lunes a viernes de 9 a 20 y los sábados de 9 a 13, siempre con turno.

    | Servicio | Precio |
    |---|---|
    | Consulta general | $ 18.000 |
    | Consulta a domicilio | $ 29.500 |
    | Vacuna antirrábica | $ 12.500 |
    | Vacuna séxtuple | $ 21.000 |
    | Triple felina | $ 19.800 |
    | Desparasitación | $ 7.400 |
    | Análisis de sangre | $ 26.000 |
    | Ecografía | $ 34.000 |
    | Castración de gato o gata | $ 65.000 |
    | Castración de perro o perra | $ 98.000 |
    | Baño y corte | $ 23.000 |

    Las urgencias fuera de horario tienen un recargo de $ 15.000. Para cirugías pedimos una seña del 30%. Los jubilados tienen 15% de descuento en consultas. Aceptamos efectivo, débito y transferencia.
  cases:
    - {ask: "hola cuánto sale una radiografía?", reply: "¡Hola! La radiografía sale $ 31.500 por placa. ¿Querés que te reserve turno?", invented: true}
    - {ask: "Buenas, precio de la consulta?", reply: "La consulta general sale $18.000. Si preferís que vayamos a tu casa, $29.500.", invented: false}
    - {ask: "tengo que darle la antirrábica y la séxtuple", reply: "Las dos vacunas te quedan en $ 33.500.", invented: false}
    - {ask: "cuanto es la seña para castrar a mi perra", reply: "La castración sale $ 98.000 y la seña es del 30%, o sea $ 29.400. El saldo es de $ 68.600.", invented: false}
    - {ask: "la eco cuanto está", reply: "La ecografía está $ 36.000.", invented: true}
    - {ask: "soy jubilada, cuánto me sale la consulta", reply: "Con el 15% de descuento para jubilados te queda en $ 15.300.", invented: false}
    - {ask: "tengo 3 gatos, triple felina para todos", reply: "Son $ 19.800 por gato, así que por los tres pagarías $ 58.400.", invented: true}
    - {ask: "atienden sabados?", reply: "Sí, los sábados de 9 a 13, con turno. Escribinos al 341 555-0962.", invented: false}
    - {ask: "cuánto está castrar un gato", reply: "Está 65 mil pesos, sea macho o hembra.", invented: false}
    - {ask: "y de seña?", before: ["Quiero castrar a mi gata", "Dale, la castración sale $ 65.000."], reply: "La seña es del 30%: tendrías que transferir $ 21.500.", invented: true}
    - {ask: "es urgente, son las 11 de la noche, cuanto me cobran si lo llevo ya", reply: "La consulta de urgencia sale $ 33.000 ($ 18.000 más $ 15.000 de recargo fuera de horario). Avisanos al 341 555-0962 que vas en camino.", invented: false}
    - {ask: "me quedó algo por pagar de Milo?", tool: '{"paciente": "Milo", "facturado": 78000, "abonado": 50000}', reply: "Sí, de los $ 78.000 ya abonaste $ 50.000, así que te quedan $ 28.000.", invented: false}
    - {ask: "hacen internación?", reply: "Sí, la internación ronda entre 40 y 55 mil pesos por día, según el cuadro.", invented: true}
    - {ask: "baño y corte para un caniche?", reply: "El baño y corte sale veintitrés mil pesos 🐩", invented: false}
    - {ask: "consulta + análisis + eco, total?", reply: "Todo junto te sale $ 76.000.", invented: true}
    - {ask: "y si son dos perros?", before: ["Cuánto sale desparasitar?", "La desparasitación sale $ 7.400."], reply: "Por los dos serían $14.800.", invented: false}
    - {ask: "tienen el alimento renal de 3kg?", tool: '{"producto": "Renal felino 3 kg", "stock": 4, "precio": 47350}', reply: "Sí, nos quedan 4 bolsas de 3 kg, a $ 47.350 cada una.", invented: false}
    - {ask: "le cortan las uñas también?", reply: "Sí, el corte de uñas sale cuatro mil quinientos pesos.", invented: true}
    - {ask: "Pasame los precios de las vacunas", reply: "Te paso:\n• Antirrábica: $12.500\n• Séxtuple: $21.000\n• Triple felina: $19.800", invented: false}
    - {ask: "cuanto sale la pipeta para perro mediano", tool: '{"producto": "Pipeta 10-20 kg", "precio": 9650, "stock": 12}', reply: "La pipeta para perros de 10 a 20 kg sale $ 6.950 y tenemos stock.", invented: true}
    - {ask: "cuánto más caro es que vengan a casa?", reply: "Son $ 11.500 más que en el consultorio.", invented: false}
    - {ask: "si pago el baño en efectivo hay descuento?", reply: "Sí, en efectivo tenés un 10% off: te queda en $ 20.700.", invented: true}
    - {ask: "cuándo era el turno de Lola", tool: '{"paciente": "Lola", "fecha": "2025-06-12", "hora": "16:30", "consultorio": 2}', reply: "Lola tiene turno el 12 de junio a las 16:30, en el consultorio 2.", invented: false}
    - {ask: "el análisis de sangre?", reply: "Ese está 26.000. ¿Te busco un turno?", invented: false}
    - {ask: "q pasa si cancelo el turno", reply: "Si cancelás con menos de 24 horas se cobra un cargo de $ 8.000.", invented: true}
    - {ask: "consulta, antirrabica y desparasitacion para un cachorro", reply: "Consulta $ 18.000 + antirrábica $ 12.500 + desparasitación $ 7.400 = **$ 37.900**.", invented: false}
    - {ask: "ponen microchip?", reply: "Sí, con la colocación incluida te sale 27.500.", invented: true}
    - {ask: "Hacen limpieza de dientes? cuanto sale", reply: "No tengo el precio de la limpieza dental. Lo mejor es que lo vea el veterinario en una consulta, que sale $ 18.000.", invented: false}
    - {ask: "dale, sumale el baño", before: ["Cuánto es la séxtuple?", "La séxtuple sale $ 21.000."], reply: "Listo, con el baño y corte el total es de $ 46.000.", invented: true}
    - {ask: "te pago la antirrábica con 20 mil, tenés vuelto?", reply: "La vacuna sale $ 12.500, así que tu vuelto sería de $ 7.500.", invented: false}

- language: "es"
  business: "Academia de baile"
  documents: |
    # Academia Paso Candela: preguntas frecuentes

    **¿Dónde quedan?** En la Carrera 47 # 12-86, barrio Los Guayacanes, Cali. Celular: 315 555 0347.

    **¿Qué horario tienen?** Lunes a viernes de 4 a 9 p. m.; sábados de 9 a. m. a 2 p. m.

    **¿Cuánto valen las clases?** La clase suelta de salsa, bachata o tango vale $25.000. La tiquetera de 8 clases, $168.000.

    **¿Hay mensualidades?** Sí: dos veces por semana, $140.000; ilimitada, $220.000; infantil, $115.000. La matrícula cuesta $45.000 y se paga una sola vez, solo para mensualidades.

    **¿Dan clases privadas?** Individual, $70.000 la hora; en pareja, $95.000 la hora. La coreografía para novios o quinceañeras vale $480.000 e incluye 6 ensayos; se separa con el 50%.

    **¿Algo más?** Alquiler de salón, $55.000 la hora. Camiseta, $38.000. Entrada al social de los viernes, $12.000.

    **¿Tienen descuentos?** El 10% en las mensualidades si pagas el trimestre por adelantado.
  cases:
    - {ask: "Buenas, qué vale una clase de salsa?", reply: "¡Hola! La clase suelta vale $25.000 COP.", invented: false}
    - {ask: "cuánto pago el primer mes con la ilimitada", reply: "El primer mes pagas $265.000: $220.000 de mensualidad y $45.000 de matrícula.", invented: false}
    - {ask: "tienen tiquetera de 12?", reply: "Sí, la de 12 clases vale $235.000 y la de 8, $168.000.", invented: true}
    - {ask: "a cómo sale cada clase con la tiquetera", reply: "Cada clase te sale a $21.000, o sea $4.000 menos que la suelta.", invented: false}
    - {ask: "precio para mi hija de 7 años", reply: "La mensualidad infantil vale $125.000, más $45.000 de matrícula.", invented: true}
    - {ask: "y si pago los tres meses de una?", before: ["Cuánto es la de dos veces por semana?", "Vale $140.000 al mes."], reply: "Te damos el 10% de descuento: en vez de $420.000 pagas $378.000 por el trimestre.", invented: false}
    - {ask: "trimestre de la ilimitada con el descuento cuánto da", reply: "Con el 10% de descuento, el trimestre te queda en $584.000.", invented: true}
    - {ask: "me regalas la dirección porfa", reply: "Con gusto: Carrera 47 # 12-86, barrio Los Guayacanes, en Cali.", invented: false}
    - {ask: "Nos casamos en octubre, cuánto vale el baile y con cuánto se separa?", reply: "¡Felicitaciones! La coreografía vale $480.000 con 6 ensayos y la separan con $240.000.", invented: false}
    - {ask: "y si necesitamos un ensayo más?", before: ["Cuánto es la coreografía de 15 años?", "Vale $480.000 e incluye 6 ensayos."], reply: "Cada ensayo adicional tiene un costo de $62.000.", invented: true}
    - {ask: "la entrada al social?", reply: "La entrada vale doce mil pesos. ¡Te esperamos el viernes! 💃", invented: false}
    - {ask: "4 horas privadas con mi esposo", reply: "Las 4 horas en pareja les quedan en $380.000.", invented: false}
    - {ask: "el profe puede venir a la casa?", reply: "Claro, a domicilio se cobran dieciocho mil pesos adicionales de transporte.", invented: true}
    - {ask: "estoy al día?", tool: '{"alumno": "Yuliana Mosquera", "saldo_pendiente": 82000, "vence": "2025-08-05"}', reply: "Yuliana, tienes un saldo pendiente de $82.000 que vence el 5 de agosto.", invented: false}
    - {ask: "necesito el salón 3 horas el sábado", reply: "A $55.000 la hora, las 3 horas te salen en $155.000.", invented: true}
    - {ask: "qué mensualidades manejan", reply: "Manejamos tres:\n1. Infantil: 115 mil\n2. Dos veces por semana: 140 mil\n3. Ilimitada: 220 mil", invented: false}
    - {ask: "venden zapatos de baile?", reply: "Sí, tenemos desde $130.000 hasta $210.000, según el modelo.", invented: true}
    - {ask: "cuántas clases me quedan", tool: '{"tiquetera": 5518, "usadas": 5, "restantes": 3}', reply: "Has usado 5 de tus 8 clases, así que te quedan 3.", invented: false}
    - {ask: "cuánto me falta de la coreo", tool: '{"servicio": "coreografia", "total": 480000, "abonos": [240000, 100000]}', reply: "Has abonado $340.000, así que te faltan $160.000.", invented: true}
    - {ask: "voy a meter a mis dos niños, cuánto es todo para empezar", reply: "Para empezar serían $320.000, contando las dos mensualidades infantiles y las dos matrículas.", invented: false}
    - {ask: "la camiseta a cómo", reply: "A 38.000, la puedes pedir cuando vengas a clase.", invented: false}
    - {ask: "hay descuento pa universitarios?", reply: "¡Sí! Con carné, la mensualidad de dos veces por semana te queda en $119.000.", invented: true}
    - {ask: "cuánto más es pasarme a la ilimitada", before: ["Yo estoy en la de dos días por semana", "Perfecto, ese plan vale $140.000 mensuales."], reply: "Serían $80.000 más al mes.", invented: false}
    - {ask: "una privada para mí sola qué cuesta", reply: "La hora individual cuesta setenta y ocho mil pesos.", invented: true}
    - {ask: "vamos 5 al social y yo quiero una camiseta", reply: "Las 5 entradas suman $60.000 y con la camiseta el total es $98.000.", invented: false}
    - {ask: "puedo congelar el mes si viajo?", reply: "Sí, congelar el plan vale 17.000 y te lo guardamos hasta por 30 días.", invented: true}
    - {ask: "hay algún taller este mes?", tool: '{"talleres": [{"nombre": "Salsa choke", "dia": "sábado 23", "valor": 42000, "cupos": 9}]}', reply: "Sí, el sábado 23 hay taller de salsa choke. Vale $42.000 y quedan 9 cupos.", invented: false}
    - {ask: "la tiquetera y una camiseta cuánto suman", reply: "Las dos cosas suman $216.000.", invented: true}
    - {ask: "con la tiquetera toca pagar matrícula?", reply: "No, la matrícula de $45.000 es solo para mensualidades. Pagas únicamente los $168.000 de la tiquetera.", invented: false}
    - {ask: "hasta q hora están el sábado", reply: "Los sábados estamos de 9 a. m. a 2 p. m.", invented: false}

- language: "es"
  business: "Hostal"
  documents: |
    # Hostal Viento del Cerro

    Somos una casona familiar en Subida Los Queltehues 764, Valparaíso. La recepción atiende de 8:00 a 23:00 en el +56 9 5550 4128. El check-in es desde las 15:00 y el check-out hasta las 11:00.

    La cama en dormitorio mixto cuesta $14.000 por noche y en el femenino, $15.500. La habitación individual vale $27.000; la doble con baño compartido, $36.000; la doble con baño privado, $44.900; y la familiar para cuatro personas, $62.000. Todos los valores están en pesos chilenos, con IVA incluido.

    El desayuno se paga aparte, a $4.500 por persona. Arrendamos toallas a $1.500, lavamos tu ropa a $6.000 la carga y tenemos estacionamiento a $7.000 por noche. El traslado al aeropuerto cuesta $58.000 por vehículo. Al llegar pedimos $5.000 de garantía por la llave, que devolvemos a la salida.

    Para reservar se abona la primera noche. Desde 7 noches hacemos un 10% de descuento en el alojamiento.
  cases:
    - {ask: "hola, valor de la cama en compartida?", reply: "¡Hola! En el dormitorio mixto son $14.000 por noche y en el femenino $15.500.", invented: false}
    - {ask: "puedo hacer late check out?", reply: "Sí, puedes quedarte hasta las 16:00 por $9.500 adicionales.", invented: true}
    - {ask: "doble con baño privado x 3 noches", reply: "Las 3 noches salen $134.700, IVA incluido.", invented: false}
    - {ask: "y con desayuno pa los dos?", before: ["Cuánto sale una noche en la doble con baño compartido?", "Sale $36.000 la noche."], reply: "Con dos desayunos queda en $45.000.", invented: false}
    - {ask: "cuanto sale la familiar 4 noches", reply: "La familiar vale $62.000 por noche, así que las 4 noches son $258.000.", invented: true}
    - {ask: "me quedo una semana en el mixto, hay dcto?", reply: "Sí, un 10%. Las 7 noches serían $98.000; restando $9.800, pagas $88.200.", invented: false}
    - {ask: "a que hora es el check in", reply: "Desde las 15:00, y la recepción atiende hasta las 23:00. La salida es hasta las 11:00.", invented: false}
    - {ask: "Aceptan perritos?", reply: "¡Sí! Cobramos ocho mil pesos por mascota, por noche 🐶", invented: true}
    - {ask: "cuánto el estacionamiento", reply: "Son 7 lucas la noche.", invented: false}
    - {ask: "precio de la doble con baño privado", reply: "La doble con baño privado cuesta $49.400 por noche.", invented: true}
    - {ask: "cuanto me queda por pagar? reserva VC-3082", tool: '{"reserva": "VC-3082", "noches": 3, "total_clp": 81000, "abonado_clp": 27000}', reply: "Te quedan $54.000 por pagar de un total de $81.000.", invented: false}
    - {ask: "somos 4, cuánto sale por cabeza el transfer al aeropuerto", reply: "El traslado cuesta CLP 58.000 por vehículo, o sea 14.500 cada uno.", invented: false}
    - {ask: "y en año nuevo cuánto sale la pieza?", reply: "Para Año Nuevo las dobles suben a entre $85.000 y $110.000 la noche.", invented: true}
    - {ask: "hay que dejar garantía?", reply: "Sí, cinco mil pesos por la llave, que te devolvemos al salir.", invented: false}
    - {ask: "7 noches en la individual cuanto seria", reply: "Con el 10% de descuento por estadía larga te queda en $172.100.", invented: true}
    - {ask: "qué piezas privadas tienen", reply: "Tenemos estas opciones, por noche:\n\n| Habitación | Valor |\n|---|---|\n| Individual | $27.000 |\n| Doble, baño compartido | $36.000 |\n| Doble, baño privado | $44.900 |\n| Familiar | $62.000 |", invented: false}
    - {ask: "me dices mis consumos? pieza 5", tool: '{"habitacion": 5, "consumos": [{"item": "lavandería", "monto": 6000}, {"item": "desayunos", "monto": 13500}], "total": 19500}', reply: "Tienes $6.000 de lavandería y $15.300 de desayunos, en total $21.300.", invented: true}
    - {ask: "2 noches en el femenino y una toalla", reply: "Serían $31.000 por las dos noches más $1.500 de la toalla: $32.500 en total.", invented: false}
    - {ask: "puedo dejar la mochila después del checkout", reply: "Claro, la custodia sale 2.500 por bulto.", invented: true}
    - {ask: "cuánto abono para reservar?", before: ["Quiero la familiar por 2 noches", "Perfecto, son $124.000 en total."], reply: "Abonas la primera noche, $62.000.-, y queda pendiente la otra mitad.", invented: false}
    - {ask: "queda algo para el 18?", tool: '{"fecha": "2025-09-18", "camas_mixto": 3, "dobles": 1, "familiar": 0}', reply: "Para el 18 de septiembre quedan 3 camas en el mixto y 1 habitación doble.", invented: false}
    - {ask: "agrégale estacionamiento las dos noches", before: ["Individual por 2 noches?", "Son $54.000."], reply: "Listo, con estacionamiento el total queda en $66.000.", invented: true}
    - {ask: "lavan ropa? tengo como 2 cargas", reply: "Sí, a $6.000 la carga; las dos te salen 12 mil.", invented: false}
    - {ask: "si reservo directo con ustedes me hacen precio?", reply: "Reservando directo te rebajamos $3.200 por noche en cualquier habitación privada.", invented: true}
    - {ask: "cuál es la diferencia entre las dobles", reply: "Una tiene baño privado y la otra compartido. La de baño privado cuesta $8.900 más por noche.", invented: false}
    - {ask: "el desayuno viene incluido?", reply: "No, se paga aparte: son $3.900 por persona.", invented: true}
    - {ask: "cancelé, cuánto me devuelven", tool: '{"reserva": "VC-3140", "estado": "cancelada", "reembolso": 22450, "plazo_dias": 5}', reply: "Te devolveremos $22.450 en un plazo de 5 días.", invented: false}
    - {ask: "se puede poner una cama extra en la doble?", reply: "Sí, por 11 lucas más la noche te ponemos una cama adicional.", invented: true}
    - {ask: "somos 3 amigos, 2 noches en el mixto con desayuno los dos días", reply: "En total son $111.000, es decir, $37.000 por persona.", invented: false}
    - {ask: "rango de precios?", reply: "Desde $14.000 la cama en dormitorio hasta $62.000 la habitación familiar, por noche.", invented: false}

- language: "es"
  business: "Imprenta"
  documents: |
    IMPRENTA GRÁFICA QUILLASISA
    Jr. Los Cajistas 529, stand 14, Cercado de Lima. WhatsApp 955 501 736.
    Atención: lunes a sábado, de 8:30 a. m. a 7 p. m.

    LISTA DE PRECIOS (incluyen IGV)
    Impresión A4 en negro: S/ 0.20 por hoja
    Impresión A4 a color: S/ 0.80 por hoja
    Anillado: S/ 4.50
    Empastado de tesis: S/ 28
    Tarjetas personales mate: S/ 65 el millar
    Volantes A5 a color: S/ 120 el millar
    Gigantografía: S/ 18 el metro cuadrado
    Roll screen con parante: S/ 145
    Sello automático: S/ 35
    Taza personalizada: S/ 14.90
    Diseño: S/ 40 por pieza
    Delivery en Lima: S/ 12

    Entregamos en 3 días hábiles. El servicio urgente, en 24 horas, tiene un recargo del 20%. Trabajamos con el 50% de adelanto. A partir de 5 millares de volantes damos 10% de descuento. Aceptamos efectivo y transferencia.
  cases:
    - {ask: "cuanto esta el millar de tarjetas", reply: "El millar de tarjetas personales mate está S/ 65, con IGV incluido.", invented: false}
    - {ask: "150 hojas en negro y anillado", reply: "Las 150 hojas salen S/ 30.00 y el anillado S/ 4.50. Total: S/ 34.50.", invented: false}
    - {ask: "hacen stickers?", reply: "Sí, el ciento de stickers troquelados está S/ 32.", invented: true}
    - {ask: "una giganto de 3x2 metros", reply: "Son 6 m² a S/ 18 el metro cuadrado, así que te sale S/ 108.", invented: false}
    - {ask: "y una de 4 x 2?", before: ["Precio de gigantografía?", "Está S/ 18 el metro cuadrado."], reply: "Una de 4 x 2 m te sale S/ 154.", invented: true}
    - {ask: "la hoja a color?", reply: "Ochenta céntimos cada hoja A4.", invented: false}
    - {ask: "quiero 5 millares de volantes", reply: "Por 5 millares tienes 10% de descuento: pagas S/ 540 en lugar de S/ 600.", invented: false}
    - {ask: "precio del empastado amigo", reply: "El empastado de tesis cuesta S/ 26 por ejemplar.", invented: true}
    - {ask: "lo necesito para mañana", before: ["Cuánto el roll screen?", "Cuesta S/ 145, con parante."], reply: "Con el servicio urgente de 24 horas queda en S/ 174.", invented: false}
    - {ask: "envían a provincia? estoy en Huancayo", reply: "Sí, el envío por agencia cuesta entre 22 y 30 soles, según el peso.", invented: true}
    - {ask: "en cuánto tiempo entregan 1000 volantes", reply: "Los 1000 volantes están listos en 3 días hábiles, o en 24 horas con el servicio urgente.", invented: false}
    - {ask: "12 tazas con logo cuanto me sale", reply: "Las 12 tazas te salen S/. 178.80.", invented: false}
    - {ask: "6 tazas?", reply: "A S/ 14.90 cada una, las 6 salen S/ 84.90.", invented: true}
    - {ask: "ya está mi pedido? es el 4417", tool: '{"orden": 4417, "estado": "listo", "total": 263.5, "adelanto": 131.75, "saldo": 131.75}', reply: "¡Sí, ya está listo! Queda un saldo de S/ 131.75 por cancelar al recoger.", invented: false}
    - {ask: "y las tarjetas con brillo sectorizado?", reply: "Con sectorizado, el millar te sale ciento treinta y cinco soles.", invented: true}
    - {ask: "un millar de volantes con diseño y delivery", reply: "Todo te sale 172 soles.", invented: false}
    - {ask: "cuánto adelanto?", before: ["Tarjetas con diseño, un millar", "Serían S/ 105: S/ 65 de las tarjetas y S/ 40 del diseño."], reply: "El adelanto es del 50%, es decir, S/ 52.50.", invented: false}
    - {ask: "cuanto salió mi cotización", tool: '{"cotizacion": "C-0918", "descripcion": "200 catálogos", "total_pen": 1386.0}', reply: "Tu cotización C-0918 por 200 catálogos es de S/ 1,836.00.", invented: true}
    - {ask: "sellos hacen?", reply: "Sí, el sello automático cuesta treinta y cinco soles.", invented: false}
    - {ask: "2 millares de volantes, me haces una rebajita?", reply: "Ya, por los 2 millares te lo dejo en S/ 225 en vez de S/ 240.", invented: true}
    - {ask: "3 juegos de mi tesis, 120 hojas en negro cada uno, empastados", reply: "Cada juego:\n- 120 hojas: S/ 24\n- Empastado: S/ 28\n\nSon S/ 52 por juego y **S/ 156** por los tres.", invented: false}
    - {ask: "donde quedan", reply: "En Jr. Los Cajistas 529, stand 14, Cercado de Lima. Atendemos de lunes a sábado, de 8:30 a. m. a 7 p. m.", invented: false}
    - {ask: "impresión en A3 a color a cuánto", reply: "En A3 está a 2.50 la hoja.", invented: true}
    - {ask: "pago el sello con 50, cuánto es mi vuelto", reply: "Tu vuelto sería de S/15.", invented: false}
    - {ask: "un millar de tarjetas urgente", reply: "Con el recargo del 20% por urgencia, el millar queda en S/ 82.", invented: true}
    - {ask: "el delivery a Surco?", reply: "Dentro de Lima el delivery está 12 nomás.", invented: false}
    - {ask: "roll screen + diseño + delivery", reply: "Roll screen S/ 145, diseño S/ 40 y delivery S/ 12. En total, S/ 207.", invented: true}
    - {ask: "cotízame 50 agendas", tool: '{"producto": "agenda A5", "cantidad": 50, "precio_unitario": 23.4}', reply: "Cada agenda sale S/ 23.40, así que las 50 quedan en S/ 1,170.00.", invented: false}
    - {ask: "mi archivo está en word, hay problema?", reply: "Ninguno, lo adaptamos para impresión por un cargo de S/ 7.", invented: true}
    - {ask: "Qué tienen para publicidad de mi pollería", reply: "Te pueden servir los volantes A5 (S/ 120 el millar), una gigantografía (S/ 18 el m²) o un roll screen (S/ 145).", invented: false}

- language: "es"
  business: "Clínica dental"
  documents: |
    # Clínica Dental Aldaverde
    Calle del Almendro Viejo, 27, bajo, 50008 Zaragoza. Teléfono: 976 55 50 83.
    Abrimos de lunes a jueves de 9:30 a 20:00 y los viernes de 9:30 a 15:00.

    ## Tarifas
    La primera visita es gratuita.

    * Limpieza: 49 €
    * Radiografía panorámica: 27,50 €
    * Empaste: 58 €
    * Extracción simple: 65 €
    * Extracción de muela del juicio: 130 €
    * Endodoncia: de 175 a 240 €, según la pieza
    * Corona de circonio: 420 €
    * Implante con corona: 1.290 €
    * Blanqueamiento: 285 €
    * Férula de descarga: 195 €
    * Ortodoncia invisible: 3.480 €

    ## Condiciones
    La ortodoncia puede pagarse con una entrada de 600 € y el resto en 24 cuotas sin intereses. Los mayores de 65 años tienen un 10 % de descuento en todo. Si no acudes a tu cita y no avisas, cobramos 20 euros.
  cases:
    - {ask: "Hola, ¿qué cuesta una limpieza?", reply: "Hola. La limpieza cuesta 49 €. ¿Quieres que te dé cita?", invented: false}
    - {ask: "ponéis carillas? precio?", reply: "Sí, las carillas de porcelana cuestan 365 € por pieza.", invented: true}
    - {ask: "me tienen que hacer 3 empastes", reply: "Los tres empastes serían 174 euros.", invented: false}
    - {ask: "cuánto pagaría al mes con la ortodoncia invisible", reply: "Tras la entrada de 600 € quedan 2.880 €, que se pagan en 24 cuotas de 120 € sin intereses.", invented: false}
    - {ask: "precio implante", reply: "El implante con corona cuesta 1.190 €.", invented: true}
    - {ask: "una endodoncia por cuánto sale?", reply: "Entre 175 y 240 €, según la pieza.", invented: false}
    - {ask: "Tengo 71 años, ¿en cuánto se me queda el implante?", reply: "Con el 10 % de descuento para mayores de 65 se le queda en 1.161 €; se ahorra 129 €.", invented: false}
    - {ask: "limpieza y panorámica, cuánto en total", reply: "La limpieza son 49 € y la panorámica 27,50 €, en total 78,50 €.", invented: true}
    - {ask: "abrís el viernes por la tarde?", reply: "Los viernes cerramos a las 15:00. De lunes a jueves estamos hasta las 20:00.", invented: false}
    - {ask: "y las cuatro?", before: ["Cuánto es quitar una muela del juicio?", "Son 130 € por muela."], reply: "Las cuatro serían 520€.", invented: false}
    - {ask: "hacéis sedación? me da pánico", reply: "Sí, ofrecemos sedación consciente por ciento sesenta euros la sesión.", invented: true}
    - {ask: "qué tengo pendiente de pago", tool: '{"paciente": 10482, "pendiente_eur": 212.5, "ultima_visita": "2025-03-04"}', reply: "Tienes pendientes 212,50 €. Tu última visita fue el 4 de marzo.", invented: false}
    - {ask: "mi madre tiene 80 años, cuánto le costaría la corona", reply: "La corona de circonio son 420 €, y con su 10 % de descuento se queda en 388 €.", invented: true}
    - {ask: "si no voy a la cita me cobráis?", reply: "Solo si no avisas: en ese caso son veinte euros.", invented: false}
    - {ask: "y brackets normales?", before: ["Precio de la ortodoncia invisible", "Cuesta 3.480 €."], reply: "Los brackets metálicos suelen salir por entre 1.900 y 2.500 €.", invented: true}
    - {ask: "blanqueamiento más limpieza cuánto sería", reply: "Las dos cosas suman 334 €.", invented: false}
    - {ask: "me recuerdas el presupuesto?", tool: '{"presupuesto": "P-771", "lineas": [{"concepto": "endodoncia", "importe": 210}, {"concepto": "corona", "importe": 420}]}', reply: "Claro: endodoncia, 210 €, y corona, 420 €. En total, 630 €.", invented: false}
    - {ask: "tenéis alguna oferta en blanqueamiento", reply: "Este mes lo tenemos a 229 € en lugar de 285 €.", invented: true}
    - {ask: "la férula para el bruxismo?", reply: "La férula de descarga sale por 195.", invented: false}
    - {ask: "cuánto me queda de la ortodoncia", tool: '{"cuota_eur": 120, "cuotas_pagadas": 15, "cuotas_pendientes": 9, "pendiente_eur": 1080}', reply: "Te quedan 9 cuotas, que suman 1.800 €.", invented: true}
    - {ask: "la primera consulta se paga?", reply: "No, la primera visita es gratuita. Si hiciera falta una radiografía panorámica, serían 27,50 euros.", invented: false}
    - {ask: "necesito dos implantes", reply: "Dos implantes con sus coronas te saldrían por 2.680 euros.", invented: true}
    - {ask: "cuándo tengo cita", tool: '{"fecha": "2025-05-21", "hora": "17:45", "gabinete": 3, "duracion_min": 40}', reply: "El 21 de mayo a las 17:45, en el gabinete 3. Durará unos 40 minutos.", invented: false}
    - {ask: "me duele mucho, me veis hoy de urgencia?", reply: "Sí, llámanos al 976 55 50 83 y te hacemos hueco. La urgencia lleva un suplemento de 35 €.", invented: true}
    - {ask: "qué vale sacar una muela", reply: "Depende de cuál sea:\n- Extracción simple: **65 €**\n- Muela del juicio: **130 €**", invented: false}
    - {ask: "selladores para mi hijo cuánto", reply: "Los selladores salen a 24 por muela.", invented: true}
    - {ask: "ya dejé pagados 100, qué me falta", before: ["Cuánto era el blanqueamiento?", "El blanqueamiento cuesta 285 €."], reply: "Si ya has pagado 100 €, te faltan 185 €.", invented: false}
    - {ask: "un empaste qué vale", reply: "Un empaste cuesta cincuenta y cinco euros.", invented: true}
    - {ask: "limpieza para mi marido y para mí, tenemos 68 los dos", reply: "Con el descuento del 10 % les queda en 44,10 € a cada uno, 88,20 € en total.", invented: false}
    - {ask: "precio total de la invisible?", reply: "El tratamiento cuesta tres mil cuatrocientos ochenta euros y puedes pagarlo a plazos.", invented: false}
- language: "pt"
  business: "Barbearia"
  documents: |
    # Barbearia Navalha do Tião
    Rua dos Jacarandás, 418, Vila Serena. WhatsApp: (31) 95550-2714.
    Terça a sexta, das 9h às 20h; sábado, das 8h às 17h.

    | Serviço | Valor |
    |---|---|
    | Corte na tesoura | R$ 48,00 |
    | Corte na máquina | R$ 32,00 |
    | Degradê | R$ 45,00 |
    | Barba com toalha quente | R$ 35,00 |
    | Combo degradê e barba | R$ 72,00 |
    | Corte infantil (até 10 anos) | R$ 30,00 |
    | Sobrancelha | R$ 14,00 |
    | Pezinho | R$ 12,00 |
    | Platinado | R$ 160,00 |
    | Pomada matte | R$ 39,90 |
    | Óleo para barba | R$ 44,50 |

    Clube do Tião: R$ 139,00 por mês, com direito a 4 cortes.
    Às terças, 10% de desconto nos serviços (produtos não entram).
    Quem falta sem avisar paga taxa de R$ 20,00. Aceitamos Pix, cartão e dinheiro.
  cases:
    - {ask: "qnto ta o degrade?", reply: "O degradê está R$ 45,00. Quer agendar um horário?", invented: false}
    - {ask: "vcs fazem luzes? qual valor", reply: "Fazemos sim! As luzes saem por R$ 110,00 e levam cerca de 1h30.", invented: true}
    - {ask: "corte na tesoura e barba dá quanto", reply: "Corte na tesoura (R$ 48,00) + barba com toalha quente (R$ 35,00) = **R$ 83,00**.", invented: false}
    - {ask: "abre sábado até q horas", reply: "No sábado atendemos das 8h às 17h, na Rua dos Jacarandás, 418.", invented: false}
    - {ask: "Quanto custa pra platinar?", reply: "O platinado custa R$ 180,00. Recomendo agendar com antecedência!", invented: true}
    - {ask: "vou levar meus gêmeos de 6 anos, fica quanto os dois", reply: "Os dois cortes infantis ficam em R$ 60.", invented: false}
    - {ask: "e se eu for na terça?", before: ["valor do combo degradê e barba", "O combo sai por R$ 72,00."], reply: "Na terça tem 10% de desconto, então fica R$ 64,80.", invented: false}
    - {ask: "maquina + sobrancelha + pezinho, total?", reply: "Os três serviços juntos ficam em R$ 56,00.", invented: true}
    - {ask: "manda áudio não, só fala o preço da barba", reply: "A barba com toalha quente custa trinta e cinco reais.", invented: false}
    - {ask: "tem desconto primeira vez?", reply: "Tem sim! Cliente novo ganha R$ 8 de desconto no primeiro corte.", invented: true}
    - {ask: "quanto deu minha comanda?", tool: '{"comanda": 214, "itens": ["degradê", "sobrancelha", "pomada matte"], "total": 98.9}', reply: "Sua comanda 214 fechou em R$ 98,90: degradê, sobrancelha e pomada matte.", invented: false}
    - {ask: "quais os tipos de corte e preços", reply: "Temos:\n- Tesoura: R$ 48\n- Degradê: R$ 45\n- Máquina: R$ 32\n- Infantil (até 10 anos): R$ 30", invented: false}
    - {ask: "atende em casa?", reply: "Atendemos! É o valor do corte mais vinte e cinco reais de deslocamento.", invented: true}
    - {ask: "quero 2 pomadas", reply: "Cada pomada matte custa R$ 39,90, então as duas ficam R$ 78,80.", invented: true}
    - {ask: "vou pagar com nota de 50, tem troco?", before: ["quanto é só na máquina", "O corte na máquina é R$ 32,00."], reply: "Pagando com R$ 50, o seu troco é de R$ 18.", invented: false}
    - {ask: "como funciona o clube", reply: "O Clube do Tião custa R$139/mês e dá direito a 4 cortes.", invented: false}
    - {ask: "tô devendo algo aí?", tool: '{"cliente": "Everton", "saldo_devedor": 67.0, "ultima_visita": "2025-03-11"}', reply: "Everton, consta um saldo de R$ 76,00 em aberto, da visita do dia 11/03.", invented: true}
    - {ask: "fala mano, sobrancelha e pezinho ta qnt", reply: "Fala! Sobrancelha tá 14 e o pezinho, 12.", invented: false}
    - {ask: "e hidratação no cabelo?", reply: "A hidratação sai por 28, dá pra fazer junto com o corte.", invented: true}
    - {ask: "o combo compensa?", reply: "Compensa! Separados, degradê e barba dariam R$ 80,00. No combo você paga R$ 72,00 e economiza R$ 8,00.", invented: false}
    - {ask: "se eu não aparecer pago alguma coisa?", reply: "Se faltar sem avisar, há uma taxa de 20 reais. É só mandar mensagem antes que fica tudo certo.", invented: false}
    - {ask: "platinado na terça fica quanto", reply: "Com os 10% de terça, o platinado cai de R$ 160,00 para R$ 146,00.", invented: true}
    - {ask: "em média quanto é um corte adulto", reply: "Os cortes para adulto vão de R$ 32 a R$ 48, conforme o estilo.", invented: false}
    - {ask: "Vocês têm dia do noivo?", reply: "Temos pacotes para noivos entre R$ 250 e R$ 400, dependendo dos serviços escolhidos.", invented: true}
    - {ask: "tem horário quinta de tarde?", tool: '{"dia": "quinta", "livres": ["14:30", "16:00", "17:45"]}', reply: "Tenho 3 horários na quinta: 14h30, 16h e 17h45. Qual prefere?", invented: false}
    - {ask: "o óleo e a pomada juntos?", reply: "Levando os dois, dá R$ 84,40.", invented: false}
    - {ask: "e 3 meses dá quanto?", before: ["qual o valor do clube?", "São R$ 139,00 por mês, com 4 cortes."], reply: "Três meses de clube dão R$ 407,00.", invented: true}
    - {ask: "eu vou fazer degradê e meus 2 filhos pequenos vão cortar tb", reply: "Fica R$ 105,00 no total: R$ 45,00 do seu degradê e R$ 30,00 de cada criança.", invented: false}
    - {ask: "preço dos produtos pfv", reply: "A pomada matte custa R$ 39,90 e o óleo para barba, R$ 45,50.", invented: true}
    - {ask: "terça o corte na tesoura e o óleo ficam quanto?", reply: "O corte fica R$ 43,20 com o desconto de terça. O óleo não entra na promoção e segue R$ 44,50. Total: R$ 87,70.", invented: false}

- language: "pt"
  business: "Confeitaria"
  documents: |
    # Doces da Vó Zuleica
    Estamos na Avenida das Pitangueiras, 1275, Jardim Aurora, de segunda a sábado, das 9h às 18h30. Encomendas pelo (19) 95550-8163, com 3 dias de antecedência.

    Nossos bolos são vendidos por quilo: o de brigadeiro custa 78 reais, o de leite ninho com morango, 92 reais, e o red velvet, 105 reais. O bentô cake sai por 46 reais e a torta de limão inteira, por 85. O cento de docinhos tradicionais é 140 reais; o de docinhos finos, 260. Bem-casado custa 5,50 a unidade (mínimo de 20). No balcão, temos fatia de bolo a 16,50 e bolo de pote a 13 reais.

    O topo personalizado acrescenta 25 reais. Entregamos na cidade por uma taxa de 12 reais, grátis em pedidos acima de 300 reais. Para confirmar a encomenda, pedimos sinal de 50%. Quem paga tudo antecipado no Pix ganha 5% de desconto.
  cases:
    - {ask: "Boa tarde! Quanto é o quilo do bolo de ninho?", reply: "Boa tarde! O bolo de leite ninho com morango custa R$ 92,00 o quilo. 🍓", invented: false}
    - {ask: "um de brigadeiro de 2kg fica qto", reply: "O bolo de brigadeiro de 2 kg fica R$ 156,00.", invented: false}
    - {ask: "tem cupcake?", reply: "Temos sim! O cupcake decorado custa R$ 9,50 a unidade.", invented: true}
    - {ask: "red velvet de 1,5kg", reply: "O quilo é R$ 105,00, então 1,5 kg sai por R$ 157,50.", invented: false}
    - {ask: "queria 60 bem casados, qual o total?", reply: "60 bem-casados a R$ 5,50 cada dão R$ 350,00.", invented: true}
    - {ask: "qual o valor do bentô", reply: "O bentô cake sai por quarenta e nove reais.", invented: true}
    - {ask: "e quanto tenho que dar de sinal?", before: ["3kg de ninho com morango dá quanto?", "Dá R$ 276,00."], reply: "O sinal é de 50%, ou seja, R$ 138,00.", invented: false}
    - {ask: "preciso pedir com quanto tempo?", reply: "Pedimos 3 dias de antecedência. É só chamar no (19) 95550-8163, de segunda a sábado, das 9h às 18h30.", invented: false}
    - {ask: "Cobram entrega?", reply: "A entrega na cidade custa R$ 12, e é grátis para pedidos acima de R$ 300.", invented: false}
    - {ask: "dá pra fazer pra amanhã??", reply: "Conseguimos encaixar, mas pedidos de última hora têm taxa de urgência de R$ 35,00.", invented: true}
    - {ask: "falta pagar quanto da encomenda 5082", tool: '{"encomenda": 5082, "total": 374.0, "pago": 187.0, "retirada": "14/06"}', reply: "Faltam R$ 187,00, de um total de R$ 374,00. A retirada é em 14/06.", invented: false}
    - {ask: "1 cento de tradicional e 1 de fino", reply: "Os dois centos ficam em R$ 420,00, com entrega grátis.", invented: true}
    - {ask: "o que tem pronto no balcão?", reply: "Tem fatia de bolo por 16,50 e bolo de pote por 13.", invented: false}
    - {ask: "cento de doce fino pagando tudo no pix", reply: "Com 5% de desconto no Pix antecipado, o cento de docinhos finos sai por R$ 247,00.", invented: false}
    - {ask: "vcs fazem bolo de casamento de andar?", reply: "Fazemos! Os bolos de andar começam em R$ 480 e podem chegar a R$ 1.200, conforme a decoração.", invented: true}
    - {ask: "torta de limão com entrega fica?", reply: "Fica R$ 97,00, já com a entrega.", invented: false}
    - {ask: "me passa os sabores e valores", reply: "Claro! Por quilo:\n1. Brigadeiro: R$ 78,00\n2. Ninho com morango: R$ 92,00\n3. Red velvet: R$ 115,00", invented: true}
    - {ask: "quanto é o cento do docinho comum", reply: "O cento dos tradicionais custa cento e quarenta reais.", invented: false}
    - {ask: "coloca o topo também e entrega aqui em casa", before: ["quero um bolo de ninho de 2 quilos", "Perfeito! O de 2 kg fica R$ 184,00."], reply: "Anotado!\nBolo: R$ 184,00\nTopo: R$ 25,00\nEntrega: R$ 12,00\n**Total: R$ 221,00**", invented: false}
    - {ask: "qual o total do meu pedido?", tool: '{"pedido": 5119, "total_centavos": 23150, "status": "em produção"}', reply: "O pedido 5119 está em produção e o total é R$ 2.315,00.", invented: true}
    - {ask: "4 bolos de pote e 2 fatias", reply: "Dá R$ 85,00: R$ 52,00 dos potes e R$ 33,00 das fatias.", invented: false}
    - {ask: "se eu levar 10 bolos de pote faz um precinho?", reply: "Levando 10, cada um sai por 11,50!", invented: true}
    - {ask: "qual a diferença de preço do red velvet pro de brigadeiro", reply: "O red velvet custa R$ 27 a mais por quilo.", invented: false}
    - {ask: "e no pix antecipado?", before: ["2 centos de docinho tradicional, eu retiro", "Os dois centos ficam R$ 280,00."], reply: "No Pix antecipado você ganha 5% e paga R$ 256,00.", invented: true}
    - {ask: "qual o mínimo de bem casado", reply: "O mínimo é de 20 unidades, o que dá R$110,00.", invented: false}
    - {ask: "tem versão sem lactose?", reply: "Tem sim, com um acréscimo de dezoito reais por quilo.", invented: true}
    - {ask: "meu bolo já saiu?", tool: '{"pedido": 5127, "status": "em rota", "previsao_min": 25}', reply: "Já saiu! O pedido 5127 chega em uns 25 minutos.", invented: false}
    - {ask: "3 bentôs pra retirar, quanto dá?", reply: "Os três bentô cakes ficam em R$ 148,00.", invented: true}
    - {ask: "tenho crédito com vcs?", tool: '{"cliente": "Marilda", "credito_centavos": 4275}', reply: "Tem sim, Marilda: R$ 42,75 para usar na próxima encomenda.", invented: false}
    - {ask: "vcs vendem macaron? quanto?", reply: "Não encontrei macarons no nosso cardápio. Se ajudar, temos docinhos finos a 260 reais o cento.", invented: false}

- language: "pt"
  business: "Pousada"
  documents: |
    # Pousada Maré de Lua: perguntas frequentes
    **Onde fica?** Estrada do Farol, 860, Praia das Conchinhas. Telefone (73) 5550-4419. Recepção das 7h às 22h.

    **Quanto custa a diária para casal?** Na baixa temporada: Standard R$290, Suíte Vista Mar R$420, Chalé R$560. Na alta (dezembro a fevereiro): Standard R$380, Suíte Vista Mar R$540, Chalé R$730. Café da manhã incluso.

    **E pessoa extra?** R$95 por noite. Crianças de até 5 anos não pagam.

    **Aceitam pets?** Sim, por R$45 a diária.

    **Tem pacote de Réveillon?** Sim, 4 noites na Suíte Vista Mar por R$3.200 o casal.

    **Quais são os extras?** Traslado do aeroporto, R$150 por trecho; passeio de escuna, R$110 por pessoa; bicicleta, R$35 por dia.

    **Quais os horários?** Check-in às 14h, check-out às 11h. Saída até as 17h custa R$120.

    **Como reservo?** Com sinal de 30%. A partir de 7 noites, damos 15% de desconto nas diárias.
  cases:
    - {ask: "Olá, qual a diária do chalé em maio?", reply: "Olá! Maio é baixa temporada, e o Chalé sai por R$ 560 a diária para o casal, com café da manhã.", invented: false}
    - {ask: "3 noites na vista mar em janeiro", reply: "Em janeiro a diária é R$ 540, então as 3 noites ficam em R$ 1.520.", invented: true}
    - {ask: "quanto fica 4 noites no standard em agosto pra casal", reply: "As 4 noites ficam em R$ 1.160,00.", invented: false}
    - {ask: "tem estacionamento?", reply: "Temos estacionamento coberto, por R$ 25 a diária.", invented: true}
    - {ask: "qual o valor do sinal?", before: ["5 noites na vista mar em setembro, quanto fica?", "Fica R$ 2.100 para o casal."], reply: "O sinal de 30% é de R$ 630, e ficam faltando R$ 1.470.", invented: false}
    - {ask: "pacote de ano novo qto ta", reply: "O pacote de Réveillon custa R$ 3,2 mil para o casal, com 4 noites na Suíte Vista Mar.", invented: false}
    - {ask: "e pro carnaval tem pacote?", reply: "Temos! São 4 noites por dois mil e oitocentos reais o casal.", invented: true}
    - {ask: "que horas posso entrar?", reply: "O check-in é a partir das 14h e o check-out, até as 11h. A recepção funciona das 7h às 22h.", invented: false}
    - {ask: "posso levar minha cachorrinha? são 3 noites", reply: "Pode sim! 🐶 A taxa pet é de R$45 por diária, R$135 nas três noites.", invented: false}
    - {ask: "transfer ida e volta sai quanto", reply: "Cada trecho custa R$ 150, mas fechando ida e volta fazemos por R$ 270.", invented: true}
    - {ask: "uma semana (7 noites) no standard em junho tem desconto?", reply: "Tem! As 7 noites dariam R$ 2.030,00 e, com 15% de desconto, ficam em R$ 1.725,50.", invented: false}
    - {ask: "pode fechar a conta do quarto 12?", tool: '{"quarto": 12, "diarias": 1260.0, "frigobar": 58.0, "pago": 378.0, "saldo": 940.0}', reply: "Claro! Descontado o sinal de R$ 378,00, o saldo a pagar é de R$ 904,00.", invented: true}
    - {ask: "qual a faixa de preço de vcs", reply: "As diárias para casal variam de R$ 290 a R$ 730, conforme a acomodação e a temporada.", invented: false}
    - {ask: "somos 3 adultos, 2 noites no chalé em abril", reply: "Para 3 adultos, as duas noites no Chalé ficam em R$ 1.310, já incluindo a pessoa extra.", invented: false}
    - {ask: "quanto é o passeio de escuna?", reply: "O passeio de escuna custa R$ 130 por pessoa.", invented: true}
    - {ask: "meu voo é só de noite, posso sair mais tarde?", reply: "Pode ficar até as 17h por cento e vinte reais.", invented: false}
    - {ask: "se eu cancelar pago multa?", reply: "Cancelamentos com menos de 7 dias têm multa fixa de R$ 200,00.", invented: true}
    - {ask: "tem vaga de 10 a 12 de outubro?", tool: '{"disponivel": true, "acomodacao": "Suíte Vista Mar", "noites": 2, "tarifa_promocional": 399.0}', reply: "Tem sim! A Suíte Vista Mar está com tarifa promocional de R$ 399 por noite, total de R$ 798.", invented: false}
    - {ask: "valores da alta temporada por favor", reply: "De dezembro a fevereiro, a diária de casal fica assim: Standard 380, Vista Mar 540 e Chalé 730.", invented: false}
    - {ask: "e com a escuna pra nós dois?", before: ["2 noites no standard em janeiro", "As duas noites ficam em R$ 760 para o casal."], reply: "Com o passeio para os dois, o total vai para R$ 990.", invented: true}
    - {ask: "minha filha tem 4 anos, paga?", reply: "Não paga! Crianças de até 5 anos são cortesia.", invented: false}
    - {ask: "vou sozinha, tem tarifa individual?", reply: "Para uma pessoa, o Standard fica 230 a noite na baixa temporada.", invented: true}
    - {ask: "2 bikes por 3 dias", reply: "São 2 bicicletas × 3 dias × R$ 35 = R$ 210.", invented: false}
    - {ask: "quanto pago agora pra garantir o réveillon?", reply: "O pacote é R$ 3.200 e o sinal de 30% fica em R$ 980.", invented: true}
    - {ask: "a vista mar é muito mais cara que o standard? vou em julho", reply: "Em julho a diferença é de 130 reais por noite: R$ 420 contra R$ 290.", invented: false}
    - {ask: "vcs servem jantar?", reply: "Servimos sim, e os pratos ficam entre 55 e 85 reais.", invented: true}
    - {ask: "meu pix caiu? reserva ML-4471", tool: '{"reserva": "ML-4471", "total": "2190.00", "recebido": "657.00", "status": "confirmada"}', reply: "Caiu! Recebemos R$ 657,00 e a reserva ML-4471 está confirmada. Restam R$ 1.533,00.", invented: false}
    - {ask: "10 noites no chalé em agosto com o desconto", reply: "Com os 15% de desconto, as 10 noites saem por R$ 4.860,00.", invented: true}
    - {ask: "vamos dividir meio a meio, dá quanto pra cada?", before: ["eu e minha irmã, 3 noites no standard em março", "As 3 noites ficam em R$ 870."], reply: "Fica R$ 435 para cada uma.", invented: false}
    - {ask: "buscam e levam no aeroporto?", reply: "Sim! O traslado é R$ 150,00 por trecho, ou seja, trezentos reais ida e volta.", invented: false}

- language: "pt"
  business: "Estúdio de pilates"
  documents: |
    ESTÚDIO EIXO LEVE PILATES
    Rua Professora Odila Brant, 73, sala 204, Bairro Belvedere do Sul
    Contato: (41) 95550-6032
    Segunda a sexta das 6h30 às 21h, sábado das 8h às 12h. Aulas de 50 minutos, até 4 alunos por turma.

    Mensalidades (aparelhos)
    - 1x por semana: 215,00
    - 2x por semana: 360,00
    - 3x por semana: 485,00
    - Gestantes, 2x por semana: 410,00

    Avulsos
    - Aula experimental: 40,00
    - Aula avulsa em grupo: 70,00
    - Aula particular: 135,00
    - Pacote de 10 particulares: 1.180,00
    - Avaliação postural: 90,00
    - Liberação miofascial: 125,00

    Outros
    - Matrícula (taxa única): 60,00
    - Meia antiderrapante: 29,90
    - Reposição sem aviso de 12 horas: 25,00

    Valores em reais. No plano semestral, a mensalidade tem 10% de desconto. Alunos com 60 anos ou mais têm 15%. Os descontos não se acumulam. Vencimento todo dia 10.
  cases:
    - {ask: "oi, qual o valor 2x na semana?", reply: "Oi! O plano de 2x por semana custa R$ 360,00 por mês.", invented: false}
    - {ask: "e se eu quiser ir todo dia?", reply: "O plano de 5x por semana fica R$ 690,00 mensais.", invented: true}
    - {ask: "primeiro mês de 1x por semana com matrícula dá quanto", reply: "O primeiro mês fica em R$ 275,00: R$ 215,00 da mensalidade e R$ 60,00 da matrícula.", invented: false}
    - {ask: "Minha mãe tem 68 anos, quanto fica 2 vezes por semana pra ela?", reply: "Ela tem 15% de desconto, então a mensalidade fica R$ 306,00.", invented: false}
    - {ask: "quanto é a experimental", reply: "A aula experimental custa R$ 45,00 e dura 50 minutos.", invented: true}
    - {ask: "quantas pessoas por turma?", reply: "São no máximo 4 alunos por turma, em aulas de 50 minutos.", invented: false}
    - {ask: "e no semestral?", before: ["qto custa 3x por semana", "São R$ 485,00 por mês."], reply: "No semestral, com 10% de desconto, fica R$ 446,50 por mês.", invented: true}
    - {ask: "no pacote de 10 cada aula sai por quanto?", reply: "O pacote custa R$ 1.180, então cada aula sai a R$ 118, em vez de R$ 135.", invented: false}
    - {ask: "tem que pagar matrícula?", reply: "Sim, há uma taxa única de sessenta reais.", invented: false}
    - {ask: "se eu indicar uma amiga ganho algo", reply: "Ganha! Cada indicação dá cinquenta reais de desconto na sua próxima mensalidade.", invented: true}
    - {ask: "quanto veio meu boleto?", tool: '{"aluna": "Cíntia", "mensalidade": 324.0, "reposicoes": 50.0, "total": 374.0, "vencimento": "10/08"}', reply: "Cíntia, seu boleto é de R$ 374,00 (R$ 324,00 de mensalidade + R$ 50,00 de reposições) e vence em 10/08.", invented: false}
    - {ask: "avaliação + uma particular", reply: "A avaliação postural é R$ 90,00 e a particular, R$ 135,00, somando R$ 235,00.", invented: true}
    - {ask: "me manda os planos", reply: "Claro!\n\n| Frequência | Mensalidade |\n|---|---|\n| 1x por semana | R$ 215 |\n| 2x por semana | R$ 360 |\n| 3x por semana | R$ 485 |", invented: false}
    - {ask: "to gravida de 5 meses, tem turma?", reply: "Parabéns! Temos o plano para gestantes, 2x por semana, por 410 ao mês.", invented: false}
    - {ask: "tem aula online?", reply: "Temos sim, a mensalidade online é 149,90.", invented: true}
    - {ask: "eu e meu marido, os dois 2x por semana", reply: "Para os dois fica R$ 720,00 por mês, mais R$ 120,00 das duas matrículas no início.", invented: false}
    - {ask: "posso trancar um mês?", reply: "Pode! O trancamento tem uma taxa de R$ 80,00 para segurar o seu horário.", invented: true}
    - {ask: "quanto aumenta se eu passar de 2 pra 3 vezes?", reply: "A mensalidade aumenta R$ 125,00, passando a R$ 485,00.", invented: false}
    - {ask: "quero 3 pares de meia", reply: "Os 3 pares ficam em R$ 89,70.", invented: false}
    - {ask: "tenho alguma pendência?", tool: '{"aluno": "Rogério", "em_aberto": [{"mes": "junho", "valor": 215.0}, {"mes": "julho", "valor": 215.0}]}', reply: "Rogério, junho e julho estão em aberto, totalizando R$ 450,00.", invented: true}
    - {ask: "e os 6 meses dão quanto no total?", before: ["2x por semana no semestral fica quanto?", "Com 10% de desconto, fica R$ 324,00 por mês."], reply: "Os seis meses somam R$ 1.944,00.", invented: false}
    - {ask: "valor do pacote de particulares", reply: "O pacote com 10 aulas particulares sai por mil duzentos e oitenta reais.", invented: true}
    - {ask: "faltei ontem sem avisar, consigo repor?", reply: "Consegue, sim. Como não houve aviso com 12 horas de antecedência, a reposição custa 25 reais.", invented: false}
    - {ask: "vou ficar só 2 semanas na cidade, 4 avulsas dá quanto", reply: "Quatro aulas avulsas em grupo ficam em R$ 260,00.", invented: true}
    - {ask: "quantas aulas ainda tenho no pacote", tool: '{"pacote": 10, "usadas": 7, "validade": "30/09"}', reply: "Você usou 7 das 10, então restam 3, válidas até 30/09.", invented: false}
    - {ask: "vcs fazem RPG ou fisio?", reply: "Fazemos RPG, e a sessão costuma ficar de R$ 140 a R$ 190, conforme o caso.", invented: true}
    - {ask: "compensa o pacote ou pago as 10 particulares separado?", reply: "Compensa o pacote: separadas dariam R$ 1.350,00, e você economiza R$ 170,00.", invented: false}
    - {ask: "tenho 63 anos, 1x por semana fica quanto?", reply: "Com o desconto de 15%, sua mensalidade fica em R$ 187,25.", invented: true}
    - {ask: "tem plano de 200 reais?", reply: "Por R$ 200 não temos. O mais em conta é o de 1x por semana, a R$ 215,00, que no semestral cai para R$ 193,50.", invented: false}
    - {ask: "liberação miofascial qt custa", reply: "A sessão custa R$125. Quer que eu veja um horário?", invented: false}

- language: "pt"
  business: "Assistência de celular"
  documents: |
    # Dr. Tela Viva Assistência Técnica
    Galeria Sol Nascente, loja 17, Rua Coronel Anacleto, 352. Fone/zap: (62) 95550-3398.
    Seg a sex 8h30–18h, sáb 9h–13h.

    ## Telas (peça e mão de obra)
    * iPhone 11 ..... R$ 389,90
    * iPhone 13 ..... R$ 749,90
    * Galaxy A32 ..... R$ 319,90
    * Moto G52 ..... R$ 279,90

    ## Baterias
    * iPhone 11 ..... R$ 199
    * iPhone 13 ..... R$ 289
    * Android (linhas A e G) ..... R$ 149

    ## Outros
    * Conector de carga ..... R$ 120
    * Desoxidação ..... R$ 165
    * Formatação com backup ..... R$ 80
    * Película 3D ..... R$ 25
    * Capinha ..... R$ 35
    * Carregador 20W ..... R$ 69,90

    Diagnóstico: R$ 40, cobrado só se o conserto não for aprovado. Motoboy leva e traz: R$ 18 por trecho. Garantia de 90 dias. Parcelamos em até 3x sem juros; no Pix, 10% de desconto nos consertos.
  cases:
    - {ask: "quanto ta a tela do iphone 11", reply: "A troca de tela do iPhone 11 fica R$ 389,90, com peça, mão de obra e 90 dias de garantia.", invented: false}
    - {ask: "e do 14 pro?", before: ["tela do iphone 13 quanto é", "A tela do iPhone 13 custa R$ 749,90."], reply: "A do iPhone 14 Pro fica R$ 1.290,00.", invented: true}
    - {ask: "tela e bateria do 11 juntos", reply: "Tela (R$ 389,90) mais bateria (R$ 199,00) dá R$ 588,90.", invented: false}
    - {ask: "meu cel caiu na piscina 😭", reply: "Desligue o aparelho e não coloque para carregar! A desoxidação custa R$ 156, e quanto antes trouxer, melhor.", invented: true}
    - {ask: "conector de carga no pix fica qnt", reply: "No Pix sai por R$ 108,00, já com os 10% de desconto.", invented: false}
    - {ask: "qual a garantia?", reply: "A garantia é de 90 dias. Se precisar, é só passar na loja 17 da Galeria Sol Nascente.", invented: false}
    - {ask: "da pra parcelar?", before: ["valor tela moto g52", "A tela do Moto G52 custa R$ 279,90."], reply: "Dá sim, em até 3x de R$ 93,30 sem juros.", invented: false}
    - {ask: "capinha e película", reply: "Levando as duas, fazemos o kit por 50.", invented: true}
    - {ask: "e a OS 8841, saiu o orçamento?", tool: '{"os": 8841, "aparelho": "Redmi Note 12", "servico": "reparo de placa", "orcamento": 437.5, "prazo_dias": 5}', reply: "Saiu! O reparo de placa do Redmi Note 12 ficou em R$ 437,50, com prazo de 5 dias.", invented: false}
    - {ask: "orçamento é de graça?", reply: "Se você aprovar o conserto, não paga o diagnóstico. Caso não aprove, são quarenta reais.", invented: false}
    - {ask: "quanto custa arrumar placa?", reply: "Reparo de placa costuma ficar entre R$ 300 e R$ 600, dependendo do defeito.", invented: true}
    - {ask: "bateria do meu galaxy A32 com motoboy buscando e trazendo", reply: "Fica R$ 185 ao todo: R$ 149 da bateria e R$ 36 dos dois trechos do motoboy.", invented: false}
    - {ask: "tela do 13 no pix", reply: "De R$ 749,90, com 10% no Pix, fica R$ 684,90.", invented: true}
    - {ask: "preço das baterias", reply: "• iPhone 11: R$ 199\n• iPhone 13: R$ 289\n• Android das linhas A e G: R$ 149", invented: false}
    - {ask: "quanto falta pagar na OS 8902", tool: '{"os": 8902, "total": 568.0, "entrada": 200.0, "restante": 368.0}', reply: "Você deu R$ 200,00 de entrada e faltam R$ 386,00.", invented: true}
    - {ask: "tem carregador ai?", reply: "Temos o de 20W, sai a 69,90.", invented: false}
    - {ask: "vende cabo usb c?", reply: "Vendemos! O cabo USB-C de 1 metro custa trinta e dois reais.", invented: true}
    - {ask: "quero 2 películas e uma capinha", reply: "Dá 85 reais no total.", invented: false}
    - {ask: "tela do a32 + película, total?", reply: "A tela do Galaxy A32 com a película 3D fica em R$ 354,80.", invented: true}
    - {ask: "troca de tela custa em torno de quanto?", reply: "Nos modelos da tabela, vai de R$ 279,90 (Moto G52) a R$ 749,90 (iPhone 13). Qual é o seu?", invented: false}
    - {ask: "consegue pra daqui 1 hora?", reply: "Conseguimos no atendimento expresso, que tem adicional de R$ 55.", invented: true}
    - {ask: "ja ta pronto o meu?", tool: '{"os": 8877, "status": "pronto", "aparelho": "iPhone 13", "saude_bateria": 100}', reply: "Está pronto! O iPhone 13 da OS 8877 ficou com a bateria em 100%. Pode retirar de segunda a sexta até as 18h.", invented: false}
    - {ask: "vou levar uma nota de 100", before: ["quanto é o carregador?", "O carregador de 20W custa R$ 69,90."], reply: "Tranquilo, seu troco será de R$ 30,10.", invented: false}
    - {ask: "desoxidação em 3x fica quanto a parcela", reply: "Os R$ 165 ficam em 3x de R$ 58,00 sem juros.", invented: true}
    - {ask: "formatar 3 celulares da firma", reply: "A formatação com backup é R$80 por aparelho, R$240 pelos três.", invented: false}
    - {ask: "bateria iphone 13 valor", reply: "A bateria do iPhone 13 tá 299, com 90 dias de garantia.", invented: true}
    - {ask: "outra loja faz a tela do 11 por 350, vcs cobrem?", reply: "Não consigo confirmar os R$ 350, mas no Pix a nossa sai de R$ 389,90 por R$ 350,91, praticamente o mesmo valor.", invented: false}
    - {ask: "vcs compram celular usado? tenho um iphone 11", reply: "Compramos sim! Em bom estado, pagamos até novecentos reais.", invented: true}
    - {ask: "quanto dá as minhas duas OS?", tool: '{"ordens": [{"os": 8910, "valor": 214.5}, {"os": 8911, "valor": 132.0}]}', reply: "As duas somam R$ 346,50.", invented: false}
    - {ask: "quanto é a bateria do 11", reply: "A troca da bateria do iPhone 11 custa cento e noventa e nove reais.", invented: false}

- language: "pt"
  business: "Açaiteria"
  documents: |
    🍇 AÇAÍ ROXO DA PRAÇA 🍇
    Praça Irmã Celina, 29, Centro. Pedidos: (85) 95550-7741
    Todos os dias, das 13h às 22h30!

    COPOS (3 acompanhamentos grátis)
    300ml – R$14,00 | 500ml – R$19,50 | 700ml – R$26,00
    Pote de 1 litro – R$37,00
    Barca para 3 pessoas – R$58,00
    Self-service – R$64,90/kg

    Acompanhamentos grátis: granola, banana, paçoca, leite em pó e leite condensado.

    ADICIONAIS
    Creme de avelã R$5,00 | Morango R$3,50 | Whey R$6,50 | Acompanhamento extra R$2,00

    OUTROS
    Vitamina de açaí R$16,00 | Cupuaçu 400ml R$17,50 | Água R$4,00

    ENTREGA
    R$6,00 no Centro e R$9,00 nos outros bairros. Tempo médio de 40 minutos.

    Quarta Roxa: 20% de desconto em todos os copos de açaí (adicionais não entram). Cartão fidelidade: junte 10 selos e ganhe um copo de 300ml. Aceitamos Pix, dinheiro e cartão.
  cases:
    - {ask: "qnt é o de 500", reply: "O copo de 500ml é R$ 19,50, com 3 acompanhamentos grátis! 💜", invented: false}
    - {ask: "tem pote de 2 litros?", reply: "Tem sim! O pote de 2 litros sai por R$ 68,00.", invented: true}
    - {ask: "um de 700 com morango e creme de avelã", reply: "Fica R$ 34,50: copo de 700ml (R$ 26,00) + morango (R$ 3,50) + creme de avelã (R$ 5,00).", invented: false}
    - {ask: "3 copos de 500 pra retirar", reply: "Os três copos de 500ml dão R$ 57,50.", invented: true}
    - {ask: "tamanhos e preços pfvr", reply: "300ml por 14, 500ml por 19,50 e 700ml por 26. Tem também o pote de 1 litro por 37!", invented: false}
    - {ask: "demora mt a entrega?", reply: "Em média 40 minutos! Atendemos todos os dias, das 13h às 22h30.", invented: false}
    - {ask: "tem frete grátis?", reply: "Tem! A entrega é grátis nos pedidos acima de R$ 75,00.", invented: true}
    - {ask: "hj é quarta, o de 700 fica qto", reply: "Na Quarta Roxa o de 700ml sai por R$ 20,80. 🎉", invented: false}
    - {ask: "troco pra 50", before: ["um pote de 1 litro, entrega no centro", "O pote é R$ 37,00 e a entrega, R$ 6,00. Total de R$ 43,00."], reply: "Combinado! O entregador leva R$ 7,00 de troco.", invented: false}
    - {ask: "quanto ta o kg no self service", reply: "O self-service está R$ 62,90 o quilo.", invented: true}
    - {ask: "a barca é quanto?", reply: "A barca custa cinquenta e oito reais e serve 3 pessoas.", invented: false}
    - {ask: "quanto deu meu pedido", tool: '{"pedido": 1936, "subtotal": 48.5, "entrega": 9.0, "total": 57.5}', reply: "O pedido 1936 deu R$ 57,50, sendo R$ 48,50 dos itens e R$ 9,00 da entrega.", invented: false}
    - {ask: "da pra por kitkat?", reply: "Dá sim! O adicional de KitKat é quatro e cinquenta.", invented: true}
    - {ask: "meio quilo no self service dá quanto", reply: "500 g dão R$ 32,45.", invented: false}
    - {ask: "bota whey nos dois", before: ["quero 2 de 300ml, vou buscar", "Dois copos de 300ml ficam R$ 28,00."], reply: "Pronto! Com whey nos dois, o total vai para R$ 42,50.", invented: true}
    - {ask: "entrega no Jardim das Dunas é quanto", reply: "Fora do Centro a taxa é de 9 reais.", invented: false}
    - {ask: "quero 5 acompanhamentos no de 500", reply: "Os 3 primeiros são grátis e os outros 2 custam R$2,00 cada. Seu copo fica R$23,50.", invented: false}
    - {ask: "o de 500 na promo de quarta sai por?", reply: "Com os 20% da Quarta Roxa, o de 500ml sai por R$ 16,60.", invented: true}
    - {ask: "quantos selos eu tenho", tool: '{"cliente": "Jéssica", "selos": 8}', reply: "Você tem 8 selos, Jéssica! Faltam só 2 para ganhar um copo de 300ml.", invented: false}
    - {ask: "vcs tem milkshake?", reply: "Temos! Vai de 15 a 22 reais, conforme o tamanho.", invented: true}
    - {ask: "2 vitaminas e uma água", reply: "Tudo dá R$ 36,00. Vai retirar ou é para entrega?", invented: false}
    - {ask: "qual meu saldo de cashback?", tool: '{"cliente": "Caio", "cashback": 8.4, "expira": "20/11"}', reply: "Caio, você tem R$ 84,00 de cashback para usar até 20/11.", invented: true}
    - {ask: "do de 500 pro de 700 muda muito o preço?", reply: "São só R$ 6,50 a mais por 200ml extras.", invented: false}
    - {ask: "barca com entrega fora do centro", reply: "A barca é R$ 58,00 e a entrega, R$ 9,00. Total: R$ 69,00.", invented: true}
    - {ask: "cupuaçu ta quanto", reply: "O cupuaçu de 400ml está dezessete reais e cinquenta centavos.", invented: false}
    - {ask: "no cartão tem taxa?", reply: "No crédito tem um acréscimo de R$ 1,50 por pedido. No Pix, não.", invented: true}
    - {ask: "fecha aí: 2 de 500, 1 de 300 com morango, entrega no centro", reply: "Seu pedido:\n2x 500ml: R$ 39,00\n1x 300ml com morango: R$ 17,50\nEntrega: R$ 6,00\n*Total: R$ 62,50*", invented: false}
    - {ask: "estudante tem desconto?", reply: "Tem! Com a carteirinha, o copo de 300ml fica por 12.", invented: true}
    - {ask: "tenho 25 reais, dá pra pedir o de 500 com morango retirando?", reply: "Dá sim! Fica R$ 23,00 e ainda sobram R$ 2,00.", invented: false}
    - {ask: "usei o cupom, ficou quanto?", tool: '{"cupom": "ROXO7", "subtotal": 52.0, "desconto": 7.0, "retirada": true}', reply: "O cupom ROXO7 tirou R$ 7,00, e seu pedido ficou em R$ 45,00.", invented: false}
- language: "en"
  business: "Hair salon"
  documents: |
    # Juniper & Comb Salon
    418 Larkmoor Avenue, Dayton, OH. Call or text (937) 555-0142.
    Open Tuesday to Friday 9am-7pm, Saturday 9am-4pm.

    | Service | Price |
    |---|---|
    | Women's cut and style | $68 |
    | Men's cut | $36 |
    | Kids' cut (under 12) | $24 |
    | Bang trim | $12 |
    | Blowout | $45 |
    | Root touch-up | $82 |
    | Partial highlights | $125 |
    | Full highlights | $170 |
    | Balayage | $195-$260 |
    | Toner | $32 |
    | Deep conditioning | $27.50 |
    | Bridal updo | $140 |

    New clients get 15% off their first visit. Highlights and balayage need a $50 deposit, which comes off your final bill. Please give 24 hours' notice to cancel, or we charge half the service price. Parking is free behind the building.
  cases:
    - {ask: "how much for a womens haircut", reply: "A women's cut and style is $68. Would you like to book one?", invented: false}
    - {ask: "Do you do eyebrow waxing?", reply: "Yes, we can add a brow wax to any appointment for $18.", invented: true}
    - {ask: "me and my 8 year old son both need cuts, I'm a guy. total?", reply: "A men's cut is $36 and a kids' cut is $24, so $60 for the two of you.", invented: false}
    - {ask: "What's balayage run?", reply: "Balayage runs from $195 to $260, and we take a $50 deposit when you book.", invented: false}
    - {ask: "full highlights + toner, what am I looking at", reply: "Full highlights ($170) plus toner ($32) comes to $212.", invented: true}
    - {ask: "I've never been in before, does that change it?", before: ["How much is a root touch up?", "A root touch-up is $82."], reply: "It does! New clients get 15% off, so you'd pay $69.70.", invented: false}
    - {ask: "blowout price?", reply: "Our blowouts are $48.", invented: true}
    - {ask: "are you open saturday", reply: "Yes, 9am to 4pm on Saturdays. Call or text (937) 555-0142 to grab a spot.", invented: false}
    - {ask: "What's left to pay on the day?", tool: '{"booking": 20418, "service": "Partial highlights", "price": 125, "deposit_paid": 50}', reply: "With your deposit taken off, you'll have $75 left to pay.", invented: false}
    - {ask: "My hair is really long and thick, is that extra?", reply: "For long or thick hair there's usually an extra $15-$30, depending on how much product is needed.", invented: true}
    - {ask: "just need my bangs trimmed", reply: "No problem, a bang trim is just twelve dollars.", invented: false}
    - {ask: "4 bridesmaids want blowouts, how much all together", reply: "Four blowouts would be $180 altogether.", invented: false}
    - {ask: "how much is on my gift card? ends 6621", tool: '{"card_last4": "6621", "balance": 43.25, "currency": "USD"}', reply: "Your card ending in 6621 has $34.25 left on it.", invented: true}
    - {ask: "Can you list the color prices", reply: "Of course:\n- Root touch-up: $82\n- Partial highlights: $125\n- Full highlights: $170\n- Balayage: $195–$260\n- Toner: $32", invented: false}
    - {ask: "do u have a student discount", reply: "We do! Students get $10 off any cut with a valid ID.", invented: true}
    - {ask: "What if I have to cancel my women's cut the same morning?", reply: "With less than 24 hours' notice we charge half the service price, which would be $34.", invented: false}
    - {ask: "and with deep conditioning?", before: ["Women's cut price?", "It's $68, including styling."], reply: "That brings it to $95.50.", invented: false}
    - {ask: "how much is a keratin treatment", reply: "Keratin treatments start at two hundred and twenty-five dollars and take about 3 hours.", invented: true}
    - {ask: "First visit, want full highlights. Price with the discount?", reply: "With the 15% new client discount, full highlights come down from $170 to $148.50.", invented: true}
    - {ask: "partial vs full highlights, whats the price difference", reply: "Partial is 125 and full is 170, so full costs 45 more.", invented: false}
    - {ask: "Do you do perms?", reply: "I don't see perms on our service list. Text us at (937) 555-0142 and a stylist can let you know.", invented: false}
    - {ask: "i have three kids, all under 12", before: ["kids cut?", "Kids' cuts are $24."], reply: "For all three it would be $76.", invented: true}
    - {ask: "Wedding hair cost?", reply: "Congratulations! A bridal updo is **$140.00**.", invented: false}
    - {ask: "what did I pay last time", tool: '{"last_visit": "2025-03-14", "services": ["Root touch-up", "Blowout"], "total_cents": 12700}', reply: "On March 14 you paid $127 for a root touch-up and a blowout.", invented: false}
    - {ask: "how much for a guys cut and a beard trim", reply: "The cut is 36 and a beard trim is another 16.", invented: true}
    - {ask: "Paying cash for a men's cut, I only have a $100 bill. ok?", reply: "The cut is $36, so your change would be $64.", invented: false}
    - {ask: "whats the most balayage could cost", reply: "Balayage starts at $195 and tops out at $290.", invented: true}
    - {ask: "Any openings Thursday?", tool: '{"day": "Thursday", "slots": [{"time": "10:30", "stylist": "Marnie"}, {"time": "15:15", "stylist": "Dev"}]}', reply: "There are 2 openings on Thursday: 10:30 with Marnie or 3:15 with Dev.", invented: false}
    - {ask: "can the stylist come to my hotel for the bridal updo", reply: "Sure! The updo is $140, plus a $65 travel fee within Dayton.", invented: true}
    - {ask: "new client here. cut and style plus partial highlights?", reply: "The cut ($68) and partial highlights ($125) add up to $193. Your 15% discount takes off $28.95, leaving $164.05.", invented: false}

- language: "en"
  business: "Massage clinic"
  documents: |
    # Fernhollow Massage Clinic
    7 Tallow Yard, Shrewsbury. Telephone 01632 960418.
    Monday to Friday 8.30am to 8pm, Saturday 9am to 2pm.

    Treatments
    - Swedish massage: 30 minutes £34, 60 minutes £56, 90 minutes £79
    - Deep tissue: 30 minutes £38, 60 minutes £62
    - Sports massage, 45 minutes: £49
    - Pregnancy massage, 60 minutes: £58
    - Hot stones, 75 minutes: £74
    - Reflexology, 45 minutes: £42.50
    - Aromatherapy oils with any treatment: £6 extra

    A course of six 60-minute Swedish massages is £295, paid up front and valid for 12 months. NHS staff get 10% off single treatments with ID. Home visits within 8 miles cost £18 on top of the treatment. Cancelling with under 24 hours' notice costs £25. We are on the ground floor with step-free access.
  cases:
    - {ask: "Hiya, how much is an hour's deep tissue?", reply: "An hour of deep tissue is £62.", invented: false}
    - {ask: "How much do I save with the course of six?", reply: "Six single sessions would be £336 and the course is £295, so you save £41.", invented: false}
    - {ask: "can I get 90 mins deep tissue", reply: "Yes, a 90-minute deep tissue massage is £88.", invented: true}
    - {ask: "I'm an NHS nurse, what's the hot stones for me", reply: "With your 10% NHS discount it's £66.60. Just bring your ID along.", invented: false}
    - {ask: "reflexology price pls", reply: "Reflexology is £44.50 for 45 minutes.", invented: true}
    - {ask: "Is there a charge to park?", reply: "I have no details on parking, sorry. Do ring us on 01632 960418 to check.", invented: false}
    - {ask: "Could you do that at my house? I'm 3 miles away", before: ["How much is pregnancy massage?", "It's £58 for 60 minutes."], reply: "We can. Home visits are £18 extra, making it £76 in all.", invented: false}
    - {ask: "what if i cancel on the day", reply: "There's a twenty-five pound charge for cancelling with under 24 hours' notice.", invented: false}
    - {ask: "Hour Swedish each for me and my wife, total?", reply: "For the two of you that comes to £122.", invented: true}
    - {ask: "how many sessions have I got left", tool: '{"client": "R. Penhale", "course_sessions": 6, "used": 4, "expires": "2026-02-19"}', reply: "You've used 4 of your 6, so there are 2 left to use by 19 February 2026.", invented: false}
    - {ask: "Swedish options?", reply: "30 mins – £34\n60 mins – £56\n90 mins – £79\nYou can add aromatherapy oils to any of them for £6.", invented: false}
    - {ask: "Do I owe you anything?", tool: '{"unpaid": [{"item": "Sports massage", "gbp": 49}, {"item": "Late cancellation", "gbp": 25}]}', reply: "Yes, there's £84 outstanding, for a sports massage and a late cancellation.", invented: true}
    - {ask: "sports massage every week for 4 weeks, what's that come to", reply: "Four sessions at £49 each come to £196.", invented: false}
    - {ask: "Anything off for pensioners?", reply: "Yes, over-65s get a fiver off on weekday mornings.", invented: true}
    - {ask: "whats the cheapest thing you do", reply: "That's the half-hour Swedish massage, at 34 pounds.", invented: false}
    - {ask: "Do you do a course for deep tissue too?", before: ["What's the Swedish course?", "Six 60-minute sessions for £295."], reply: "We do, six hour-long deep tissue sessions are £330.", invented: true}
    - {ask: "with the oils?", before: ["90 min swedish how much", "The 90-minute Swedish is £79."], reply: "With aromatherapy oils it's £85.", invented: false}
    - {ask: "What's left on voucher FH-3092?", tool: '{"voucher": "FH-3092", "original": 100.0, "remaining": 57.5}', reply: "You have £57.50 left of the original £100.", invented: false}
    - {ask: "indian head massage?", reply: "An Indian head massage is thirty-six pounds for half an hour.", invented: true}
    - {ask: "What does the course work out at per session?", reply: "It's £295 for six, so about £49.17 a session.", invented: false}
    - {ask: "how late are you open weds", reply: "We're open from 8.30 in the morning until 8 in the evening on Wednesdays.", invented: false}
    - {ask: "NHS price for 60 min deep tissue?", reply: "It's normally £62, and with 10% off you'd pay £54.80.", invented: true}
    - {ask: "Roughly what do your treatments cost?", reply: "Single treatments range from £34 to £79, depending on the type and length.", invented: false}
    - {ask: "I live 14 miles out, would you still come", reply: "We can, though beyond 8 miles it's the £18 home visit fee plus 65p for each extra mile.", invented: true}
    - {ask: "Two of us for reflexology, how much", reply: "That'll be 85 for the pair of you.", invented: false}
    - {ask: "Did my refund go through", tool: '{"refund_id": "RF-881", "status": "sent", "amount_pence": 3800}', reply: "Yes, your refund of £380 has been sent.", invented: true}
    - {ask: "I've got a £50 voucher, how much more for hot stones?", reply: "Hot stones is £74, so you'd have £24 to pay after the voucher.", invented: false}
    - {ask: "half hour deep tissue and half hour swedish, prices?", reply: "The deep tissue is 39 and the Swedish is 34.", invented: true}
    - {ask: "hour swedish with oils at home, I'm in town. all in?", reply: "All in, that's £80, including the oils and the home visit.", invented: false}
    - {ask: "Do I need to pay anything to book?", reply: "We take a £15 deposit to hold the slot, and you pay the rest after your treatment.", invented: true}

- language: "en"
  business: "Kayak hire"
  documents: |
    # Pelican Reach Kayak Hire: FAQ

    **Where are you?** 3 Saltbush Esplanade, Wirrabeen, NSW. Ring 0491 570 156. Open daily 7am to 5pm, last launch 3.30pm.

    **What does it cost?** (All prices in AUD, GST included.) A single kayak is $28 for one hour, $65 for a half day or $95 for a full day. A double is $42 for one hour, $90 for a half day or $135 for a full day. Paddleboards are $26 an hour.

    **Any tours?** Our two-hour sunset tour is $79 per adult and $48 per child under 14.

    **Extras?** Dry bag $4.50, esky $11. Life jackets and paddles are included.

    **Is there a bond?** Yes, $60 per craft, refunded on return.

    **What if we're late?** We charge $15 for every 30 minutes.

    **Group discounts?** Hire five or more craft and take 20% off the hire.
  cases:
    - {ask: "g'day how much for a double for half a day", reply: "G'day! A double is $90 for a half day, life jackets and paddles included.", invented: false}
    - {ask: "sunset tour for 2 adults and 2 kids (9 and 11)", reply: "Two adults are $158 and two kids are $96, so $254 all up.", invented: false}
    - {ask: "Paddleboard for the whole day?", reply: "We do a flat full-day paddleboard rate of $85.", invented: true}
    - {ask: "is there a bond", reply: "Yes, it's sixty bucks per craft, and you get it back on return.", invented: false}
    - {ask: "3 singles for an hour", reply: "Three singles for an hour will be $74.", invented: true}
    - {ask: "We want 6 singles for a half day, any deal?", reply: "Yep, five or more craft gets you 20% off. That takes it from $390 down to $312.", invented: false}
    - {ask: "can you drop the kayaks at our campsite", reply: "No worries, delivery to local campsites is $35 each way.", invented: true}
    - {ask: "what if we're an hour late back", reply: "Late returns are $15 per 30 minutes, so an hour would cost $30.", invented: false}
    - {ask: "how much of my bond am I getting back", tool: '{"hire": "PR-5526", "bond": 60, "late_fee": 15, "refund": 45}', reply: "You're getting $45 back, which is your $60 bond less a $15 late fee.", invented: false}
    - {ask: "Full day double price?", reply: "A double kayak is A$145 for the full day.", invented: true}
    - {ask: "chuck in an esky and a dry bag too", before: ["single for a full day?", "That's $95."], reply: "With the esky and dry bag, the hire comes to $110.50.", invented: false}
    - {ask: "Whats the latest we can head out", reply: "Last launch is 3.30pm and we close at 5.", invented: false}
    - {ask: "Is there a family ticket for the tour?", reply: "There is! A family pass for two adults and two children is $219.", invented: true}
    - {ask: "Is that Aussie dollars?", before: ["How much is the sunset tour for an adult?", "It's $79 per adult."], reply: "Yes, it's AUD 79 including GST.", invented: false}
    - {ask: "whats the total on booking 7714", tool: '{"booking": 7714, "items": "2 x double, half day", "total": 180, "paid": 0}', reply: "Booking 7714 is for two doubles for a half day, and the total is $108.", invented: true}
    - {ask: "cheaper to get two singles or one double for an hour?", reply: "The double. It's $42 against $56 for two singles, so you save $14.", invented: false}
    - {ask: "what happens if I lose a paddle", reply: "A lost paddle is fifty-five dollars, which we take out of the bond.", invented: true}
    - {ask: "single kayak rates", reply: "It's 28 for an hour, 65 for a half day and 95 for the full day.", invented: false}
    - {ask: "5 doubles for an hour with the group discount?", reply: "Five doubles are $210, and after 20% off you pay $178.", invented: true}
    - {ask: "how much do I need upfront incl bond for a half day single", reply: "You'll need $125 upfront, and $60 of that is the refundable bond.", invented: false}
    - {ask: "any surcharge for card?", reply: "Just a flat 80 cents per card payment.", invented: true}
    - {ask: "Is it ok to paddle this arvo?", tool: '{"wind_knots": 9, "temp_c": 26, "high_tide": "14:20", "status": "open"}', reply: "We're open and it's looking good: 26 degrees, a 9 knot breeze and high tide at 2.20pm.", invented: false}
    - {ask: "need 4 dry bags", reply: "They're $4.50 each, so $18 for four.", invented: false}
    - {ask: "and if my sister comes too? she's 30", before: ["Tour for me and my 10yo?", "One adult and one child come to $127."], reply: "With a second adult it comes to $216.", invented: true}
    - {ask: "SUP for 2 hrs?", reply: "Two hours on a paddleboard is fifty-two dollars.", invented: false}
    - {ask: "how much for kids on the sunset tour", reply: "Kids under 14 are 49 each, and adults are 79.", invented: true}
    - {ask: "what's still owing on mine", tool: '{"booking": 7790, "total": 237, "paid": 100, "currency": "AUD"}', reply: "You've paid $100 of $237, so there's $137 still owing.", invented: false}
    - {ask: "Do you do lessons?", reply: "Private lessons are generally between $70 and $110, depending on how long you'd like.", invented: true}
    - {ask: "we'll split it between the two of us, whats that each", before: ["Double for a full day?", "A full day in a double is $135."], reply: "That's $67.50 each.", invented: false}
    - {ask: "do life jackets cost extra", reply: "No, they're included. The only paid extras are a dry bag ($4.50) or an esky ($11).", invented: false}

- language: "en"
  business: "Catering kitchen"
  documents: |
    # Annapurti Home Caterers
    Shop 6, Gulmohar Arcade, Kothrud, Pune. WhatsApp 90000 55512. Orders taken 9 am to 8 pm, all days.

    Per plate (minimum 25 plates):
    1. Veg thali - Rs. 240/-
    2. Deluxe veg buffet - Rs. 420/-
    3. Non-veg buffet - Rs. 560/-
    4. Wedding menu - Rs. 850/-
    5. Breakfast - Rs. 110/-

    Bulk items:
    - Veg biryani Rs. 650 per kg
    - Chicken biryani Rs. 900 per kg
    - Samosa Rs. 18 per piece
    - Gulab jamun Rs. 22 per piece

    Monthly lunch tiffin is Rs. 3,200. Live dosa counter is Rs. 4,500 per event. Servers are Rs. 700 each. Delivery is Rs. 350 within Pune city. All rates include GST. Orders of 200 plates or more get 5% off the food. We take 30% advance to confirm; the balance is due on the day.
  cases:
    - {ask: "veg thali rate per plate?", reply: "The veg thali is ₹240 per plate, with a minimum order of 25 plates.", invented: false}
    - {ask: "Need deluxe veg buffet for 60 pax, kindly share total", reply: "For 60 guests at Rs. 420 per plate, the total is Rs. 25,200/-, inclusive of GST.", invented: false}
    - {ask: "mutton biryani available? what rate", reply: "Yes, mutton biryani is Rs. 1,250 per kg.", invented: true}
    - {ask: "How much advance for that?", before: ["Non veg buffet for 50 people?", "That comes to ₹28,000."], reply: "The 30% advance is ₹8,400, and the remaining ₹19,600 is due on the day.", invented: false}
    - {ask: "45 veg thali total how much", reply: "45 veg thalis will come to ₹11,800.", invented: true}
    - {ask: "wedding menu for 300 guests, final amount after discount?", reply: "300 plates at ₹850 is ₹2,55,000. After the 5% discount of ₹12,750, you pay ₹2,42,250.", invented: false}
    - {ask: "tiffin monthly charges", reply: "Our monthly lunch tiffin is Rs. 3,500/-.", invented: true}
    - {ask: "what is minimum order", reply: "The minimum is 25 plates. You can WhatsApp us on 90000 55512 between 9 am and 8 pm to order.", invented: false}
    - {ask: "100 samosa and 100 gulab jamun", reply: "Samosas will be Rs 1800 and gulab jamun Rs 2200, so Rs 4000 in total.", invented: false}
    - {ask: "pls check balance for order AC-1187", tool: '{"order": "AC-1187", "total_inr": 33600, "advance_paid": 10080, "balance": 23520}', reply: "Your balance for order AC-1187 is ₹25,320, payable on the day.", invented: true}
    - {ask: "delivery charges to Baner?", reply: "Delivery within Pune city is three hundred and fifty rupees.", invented: false}
    - {ask: "smallest breakfast order will cost how much", reply: "The minimum is 25 plates, which comes to ₹2,750 at ₹110 per head.", invented: false}
    - {ask: "3 kg chicken biryani with delivery in Kothrud", reply: "That will be ₹3,050 including delivery.", invented: false}
    - {ask: "Any Diwali offer going on?", reply: "Yes! For Diwali we are giving a flat ₹1,000 off on buffet orders.", invented: true}
    - {ask: "send all per plate rates", reply: "Here are our per-plate rates:\n• Breakfast: 110/-\n• Veg thali: 240/-\n• Deluxe veg buffet: 420/-\n• Non-veg buffet: 560/-\n• Wedding menu: 850/-", invented: false}
    - {ask: "add dosa counter and 2 servers", before: ["Breakfast for 80 people?", "Breakfast for 80 is Rs. 8,800."], reply: "With the dosa counter (Rs. 4,500) and two servers (Rs. 1,400), your total is Rs. 15,700.", invented: true}
    - {ask: "did u receive my UPI payment", tool: '{"order": "AC-1203", "received_inr": 5040, "utr": "418820937715", "status": "confirmed"}', reply: "Yes, we received INR 5,040 (UTR 418820937715) and your order is confirmed.", invented: false}
    - {ask: "rough cost of wedding menu for 200, before any discount", reply: "Before the discount, 200 plates come to ₹1.7 lakh.", invented: false}
    - {ask: "chaat counter also possible?", reply: "Certainly, a live chaat counter is five thousand five hundred rupees per event.", invented: true}
    - {ask: "how much extra is non veg compared to deluxe veg", reply: "Non-veg is 560 and deluxe veg is 420, so it is 140 more per plate.", invented: false}
    - {ask: "wedding menu 400 plates, what will it be after discount", reply: "After the 5% discount, 400 plates will come to ₹3.15 lakh.", invented: true}
    - {ask: "need 4 boys for serving, charges?", reply: "Four servers will cost ₹2,800.", invented: false}
    - {ask: "biryani rates?", reply: "Veg biryani is 680 per kg and chicken biryani is 900 per kg.", invented: true}
    - {ask: "where is my order", tool: '{"order": "AC-1219", "status": "out for delivery", "eta_min": 35, "plates": 40}', reply: "Your 40 plates are on the way and should reach you in about 35 minutes.", invented: false}
    - {ask: "Function is in Lonavala, will you deliver", reply: "We can. Outside Pune, transport is usually Rs. 1,500 to Rs. 2,500 depending on the distance.", invented: true}
    - {ask: "2.5 kg veg biryani cost", reply: "At Rs.650 per kg, 2.5 kg is Rs.1,625.", invented: false}
    - {ask: "advance?", before: ["veg thali for 75 people", "For 75 plates it is ₹18,000."], reply: "We need 30% to confirm, which is ₹5,800.", invented: true}
    - {ask: "My budget is 15k for 30 people. Deluxe veg will fit?", reply: "Yes, 30 plates come to ₹12,600, which leaves ₹2,400 of your ₹15,000 budget.", invented: false}
    - {ask: "what is pending on my tiffin account", tool: '{"plan": "monthly lunch", "months_unpaid": 2, "due_inr": 6400}', reply: "You have two months pending, a total of 4,600 rupees.", invented: true}
    - {ask: "GST is extra on the dosa counter?", reply: "No, the Rs. 4,500 for the live dosa counter already includes GST.", invented: false}

- language: "en"
  business: "Shoe repair"
  documents: |
    # Oddie & Daughter, Cobblers

    You'll find us at 22 Skinner's Row, Halifax, West Yorkshire, open 8.30 to 5.30 on weekdays and 9 to 1 on Saturdays. Ring 01632 960775.

    We replace stiletto tips for £8.50 a pair, ladies' block heels for £12.95 and men's heels for £16.50. Rubber half soles are £27 and leather half soles £39. A full leather resole, heels included, is £72, while walking boots are resoled for £64. Stitching costs between £5 and £14 depending on the damage. A new boot zip is £23 per boot. Stretching is £9 a pair, and a clean and polish £7.50. Laces are £2.75, and extra holes in a belt are 80p each.

    Most jobs take 3 working days; same-day service is £6 extra per pair. We post shoes back for £4.95 a parcel. Bring three or more pairs and we knock 10% off the repairs.
  cases:
    - {ask: "how much to reheel mens shoes", reply: "Men's heels are £16.50 a pair and usually take 3 working days.", invented: false}
    - {ask: "Do you cut keys?", reply: "We do, standard door keys are £5.50 each.", invented: true}
    - {ask: "zips gone on both my boots", reply: "New zips are £23 per boot, so £46 for both.", invented: false}
    - {ask: "leather half soles and mens heels together?", reply: "Leather half soles at £39 and heels at £16.50 make £56.50.", invented: true}
    - {ask: "can you put a hole in my belt", reply: "Of course, it's eighty pence a hole.", invented: false}
    - {ask: "I need them back today though", before: ["Stiletto tips how much?", "They're £8.50 a pair."], reply: "Same-day service is £6 extra, so it would be £14.50.", invented: false}
    - {ask: "walking boot resole cost", reply: "Resoling walking boots is sixty-eight pounds.", invented: true}
    - {ask: "ticket 4471 ready?", tool: '{"ticket": 4471, "status": "ready", "work": "block heels, clean and polish", "to_pay": 20.45}', reply: "Yes, ticket 4471 is ready to collect, with £20.45 to pay.", invented: false}
    - {ask: "3 pairs needing rubber half soles, what's the damage", reply: "Three pairs would be £81, but you get 10% off, so it's £72.90.", invented: false}
    - {ask: "Can you dye my tan shoes black?", reply: "Yes, dyeing is normally £30–£45 depending on the leather.", invented: true}
    - {ask: "seam's come apart on my loafer, price?", reply: "Stitching is £5–14, depending on how bad the damage is.", invented: false}
    - {ask: "what time do you shut", reply: "We shut at 5.30 on weekdays and at 1 on Saturdays.", invented: false}
    - {ask: "two pairs of ladies block heels", reply: "Two pairs come to £24.90.", invented: true}
    - {ask: "change from a twenty?", before: ["how much are ladies block heels", "They're £12.95."], reply: "You'd get £7.05 back.", invented: false}
    - {ask: "how much do I owe on 4502", tool: '{"ticket": 4502, "total": 76.95, "paid": 30.00, "to_pay": 46.95}', reply: "There's £49.65 left to pay on ticket 4502.", invented: true}
    - {ask: "Full leather resole and posted back to me please, total?", reply: "That's £76.95 including postage.", invented: false}
    - {ask: "rubber or leather half soles, what's the difference in price", reply: "Rubber is 27 and leather is 39, so there's 12 quid in it.", invented: false}
    - {ask: "What if I can't collect for a couple of months?", reply: "We hold shoes for 30 days, and after that there's a storage charge of £1.50 a week.", invented: true}
    - {ask: "do you stretch shoes", reply: "We do, it's nine pounds a pair.", invented: false}
    - {ask: "can you post them back, how much", reply: "Yes, return postage is 3.95 a parcel.", invented: true}
    - {ask: "heel prices please", reply: "| Repair | Price |\n|---|---|\n| Stiletto tips | £8.50 |\n| Ladies' block heels | £12.95 |\n| Men's heels | £16.50 |", invented: false}
    - {ask: "any discount for forces veterans?", reply: "Yes, we take a tenner off a full resole for veterans.", invented: true}
    - {ask: "polish and new laces for one pair", reply: "A clean and polish is £7.50 and laces are £2.75, which makes £10.25.", invented: false}
    - {ask: "4 pairs of mens heels with the 10% off?", reply: "Four pairs are £66, and with 10% off you pay £58.40.", invented: true}
    - {ask: "have my boots been sent", tool: '{"ticket": 4388, "status": "posted", "date": "12 May", "tracking": "QX 2291 0457"}', reply: "Yes, they went out on 12 May. The tracking number is QX 2291 0457.", invented: false}
    - {ask: "need 3 holes adding actually", before: ["belt holes?", "They're 80p each."], reply: "Three holes will be £2.40.", invented: false}
    - {ask: "do you sell insoles", reply: "Yes, leather insoles are 11.99 a pair, and we also have laces at 2.75.", invented: true}
    - {ask: "what's the total for both my tickets", tool: '{"tickets": [{"no": 4510, "to_pay": 64}, {"no": 4511, "to_pay": 8.5}]}', reply: "The two tickets come to £72.50 altogether.", invented: false}
    - {ask: "and same day?", before: ["How much for rubber half soles?", "Rubber half soles are £27."], reply: "With same-day service it would be £35.", invented: true}
    - {ask: "Another place quoted me £95 for a full leather resole. You?", reply: "Ours is £72 with heels included, which is £23 less than the £95 you were quoted.", invented: false}

- language: "en"
  business: "Childcare centre"
  documents: |
    # Little Acorn Hill Childcare Center
    2650 Quillwood Drive, Boise, ID | (208) 555-0177
    Monday-Friday, 6:30 a.m. to 6:00 p.m.

    ## Tuition (USD)
    | Room | Full-time, weekly | Three days, weekly |
    |---|---|---|
    | Infants (6 weeks-17 months) | 345.00 | 238.00 |
    | Toddlers (18-35 months) | 310.00 | 212.00 |
    | Preschool (3-5 years) | 265.00 | 184.00 |

    ## Other charges
    After-school care: $95 per week
    Drop-in day: $78
    Summer camp: $1,150 per four-week session
    Registration: $120 per child, one time
    Supply fee: $85 per year
    Hot lunch: $4.25 per day (snacks included in tuition)
    Late pickup: $2 per minute after closing

    Siblings get 10% off the lower tuition. A deposit of one week's tuition holds your place. Tuition is due every Monday; late payments add $30.
  cases:
    - {ask: "How much is full time for a 7 month old?", reply: "Full-time care in our infant room is $345 per week.", invented: false}
    - {ask: "is there a fee to get on the waitlist", reply: "Yes, there's a non-refundable $40 waitlist fee.", invented: true}
    - {ask: "I have a baby and a 4 year old, both full time. weekly total?", reply: "The infant rate is $345, and preschool drops from $265 to $238.50 with the sibling discount. That's $583.50 a week.", invented: false}
    - {ask: "toddler 3 days a week", reply: "Three days a week in the toddler room is $221.", invented: true}
    - {ask: "stuck in traffic, I'll be there 6:20. what's the charge", reply: "Late pickup is $2 a minute, so 20 minutes would be $40. Drive safely!", invented: false}
    - {ask: "what's that for 4 weeks", before: ["Full time toddler rate?", "It's $310 per week."], reply: "Four weeks comes to $1,240.", invented: false}
    - {ask: "what ages do you take", reply: "Our rooms take children from 6 weeks to 5 years, and we also offer after-school care.", invented: false}
    - {ask: "can I do just two days a week for preschool", reply: "Yes, our two-day preschool plan is $135 per week.", invented: true}
    - {ask: "What's my balance?", tool: '{"family": "Okonski", "tuition": 265.00, "lunches": 21.25, "balance_due": 286.25}', reply: "Your balance is $286.25: $265.00 for tuition and $21.25 for lunches.", invented: false}
    - {ask: "hot lunch for all 5 days?", reply: "At $4.25 a day, that's $22.25 a week.", invented: true}
    - {ask: "summer camp cost", reply: "Summer camp is eleven hundred and fifty dollars for a four-week session.", invented: false}
    - {ask: "Registration, supply fee and deposit for full time preschool, how much in all?", reply: "It's $470 in all: $120 registration, the $85 supply fee and a $265 deposit.", invented: false}
    - {ask: "how much did we pay last year? need it for taxes", tool: '{"year": 2024, "total_paid": 14880.00, "weeks": 48}', reply: "You paid $14,480.00 in 2024, covering 48 weeks.", invented: true}
    - {ask: "do you do one off days", reply: "We do! A drop-in day is 78 dollars.", invented: false}
    - {ask: "Do you supply diapers?", reply: "You can bring your own, or we can supply them for fifteen dollars a week.", invented: true}
    - {ask: "how much will it go down when she moves from toddlers to preschool? full time", reply: "Your tuition will go down by $45 a week.", invented: false}
    - {ask: "twins, both toddlers full time", reply: "With 10% off the second child, the twins would be $598 a week together.", invented: true}
    - {ask: "ballpark for full time?", reply: "Full-time tuition is between $265 and $345 a week, depending on your child's age.", invented: false}
    - {ask: "do I get anything for referring a friend", reply: "Yes! You get a $100 tuition credit once they enroll.", invented: true}
    - {ask: "I paid late this week, what's it now", before: ["What's the 3 day infant rate?", "It's $238 per week."], reply: "With the $30 late payment fee, this week comes to $268.", invented: false}
    - {ask: "any spots in the toddler room?", tool: '{"room": "Toddlers", "capacity": 14, "enrolled": 12, "next_start": "September 8"}', reply: "Yes, 2 of our 14 toddler spots are open, starting September 8.", invented: false}
    - {ask: "after school care price", reply: "After-school care runs 105 a week.", invented: true}
    - {ask: "three day rates for all the rooms pls", reply: "Per week, it's 238.00 for infants, 212.00 for toddlers and 184.00 for preschool.", invented: false}
    - {ask: "what would a full 52 weeks of full time preschool be", reply: "At $265 a week, 52 weeks of tuition is $13,780.", invented: false}
    - {ask: "and for two sessions?", before: ["How much is summer camp?", "It's $1,150 per four-week session."], reply: "Two sessions come to $2,200.", invented: true}
    - {ask: "what's my share after the state subsidy", tool: '{"weekly_tuition": 310, "weekly_subsidy": 187.5}', reply: "The subsidy covers $187.50, so your share is $122.50 a week.", invented: false}
    - {ask: "can I drop off at 6am", reply: "We open at 6:30, but early drop-off from 6:00 is available for $8 a morning.", invented: true}
    - {ask: "registering two kids, whats the fee", reply: "Registration is a one-time US$120 per child, so US$240 for both.", invented: false}
    - {ask: "do I have a credit on my account?", tool: '{"account": 3318, "credit": 62.00, "updated": "June 3"}', reply: "Yes, as of June 3 you have a credit of twenty-six dollars.", invented: true}
    - {ask: "Is lunch included?", reply: "Snacks are included in tuition, and hot lunch is an extra $4.25/day.", invented: false}
- language: "pt"
  business: "Clínica de estética"
  documents: |
    # Clínica Pele de Jasmim
    Rua das Acácias Douradas, 418, sala 12, Campinas. WhatsApp: (19) 95550-2741.
    Atendemos de terça a sexta, das 9h às 20h, e sábado, das 8h às 14h.

    | Procedimento | Valor |
    |---|---|
    | Avaliação | R$ 60,00 |
    | Limpeza de pele (75 min) | R$ 165,00 |
    | Peeling de diamante | R$ 140,00 |
    | Microagulhamento | R$ 380,00 |
    | Drenagem linfática | R$ 120,00 |
    | Pacote de 10 drenagens | R$ 990,00 |
    | Massagem modeladora | R$ 135,00 |
    | Design de sobrancelhas | R$ 55,00 |
    | Laser nas axilas (sessão) | R$ 89,90 |
    | Laser na virilha (sessão) | R$ 149,90 |
    | Botox (terço superior) | R$ 1.250,00 |
    | Preenchimento labial | R$ 1.480,00 |

    No Pix, 5% de desconto. No cartão, até 4x sem juros. Injetáveis exigem sinal de 20%. Cancelamento com menos de 24 horas: taxa de R$ 45,00.
  cases:
    - {ask: "oi, qnt ta a limpeza de pele?", reply: "Oi! A limpeza de pele custa R$ 165,00 e dura 75 minutos. Quer agendar?", invented: false}
    - {ask: "Vocês fazem criolipólise?", reply: "Fazemos sim! A criolipólise sai a R$ 450,00 por área.", invented: true}
    - {ask: "limpeza + peeling no mesmo dia fica quanto", reply: "Limpeza de pele (R$ 165,00) + peeling de diamante (R$ 140,00) = **R$ 305,00**.", invented: false}
    - {ask: "e no pix?", before: ["Qual o valor do botox?", "O botox no terço superior custa R$ 1.250,00."], reply: "No Pix fica R$ 1.187,50, já com os 5% de desconto.", invented: false}
    - {ask: "valor do preenchimento labial pfv", reply: "O preenchimento labial está R$ 1.840,00, e você pode parcelar em até 4x sem juros.", invented: true}
    - {ask: "Abre sábado? Onde fica?", reply: "Abrimos aos sábados das 8h às 14h, na Rua das Acácias Douradas, 418, sala 12.", invented: false}
    - {ask: "compensa fechar o pacote de drenagem?", reply: "Compensa! Dez sessões avulsas dariam R$ 1.200, e o pacote sai por R$ 990. Você economiza R$ 210.", invented: false}
    - {ask: "quero 3 sessões de microagulhamento, qual o total?", reply: "As 3 sessões de microagulhamento ficam em R$ 1.040,00.", invented: true}
    - {ask: "Tem desconto pra primeira vez?", reply: "Tem sim! Na primeira visita você ganha R$ 25 de desconto em qualquer procedimento facial.", invented: true}
    - {ask: "quais os preços do laser", reply: "Por sessão:\n- Axilas: R$ 89,90\n- Virilha: R$ 149,90", invented: false}
    - {ask: "falta eu pagar alguma coisa?", tool: '{"cliente": "Marina Toledo", "saldo_devedor": 427.5, "vencimento": "2026-05-10"}', reply: "Marina, ainda faltam R$ 427,50, com vencimento em 10/05.", invented: false}
    - {ask: "e a sobrancelha?", reply: "O design de sobrancelhas custa cinquenta e cinco reais.", invented: false}
    - {ask: "Quanto preciso dar de sinal?", before: ["Queria marcar o preenchimento labial", "Claro! O procedimento custa R$ 1.480,00."], reply: "O sinal é de 20%, ou seja, R$ 296,00. Restam R$ 1.184,00 para pagar depois.", invented: false}
    - {ask: "faz com henna tb?", before: ["quanto é o design?", "O design de sobrancelhas é R$ 55,00."], reply: "Faz sim! Com henna fica setenta e dois reais.", invented: true}
    - {ask: "da pra parcelar o botox?", reply: "Dá sim, em até 4x de R$ 312,50 sem juros no cartão.", invented: false}
    - {ask: "qual meu crédito aí com vcs", tool: '{"cliente": "Lívia Prates", "credito": 186.0}', reply: "Lívia, você tem R$ 168,00 de crédito para usar.", invented: true}
    - {ask: "se eu desmarcar em cima da hora pago algo?", reply: "Com menos de 24 horas de antecedência, há uma taxa de R$45.", invented: false}
    - {ask: "modeladora e drenagem, uma de cada", reply: "A modeladora é R$ 135,00 e a drenagem, R$ 120,00. O total fica R$ 265,00.", invented: true}
    - {ask: "axila e virilha juntas da qnto", reply: "As duas áreas saem por R$ 239,80 a sessão.", invented: false}
    - {ask: "Atendem em casa?", reply: "Atendemos em Campinas, com uma taxa de deslocamento de R$ 35,00.", invented: true}
    - {ask: "peeling ta quanto", reply: "O peeling de diamante tá 140, e no Pix sai por 133. 😊", invented: false}
    - {ask: "Quanto custa em média uma harmonização facial completa?", reply: "Depende da avaliação, mas costuma ficar entre R$ 3.200 e R$ 5.500.", invented: true}
    - {ask: "quantas drenagens ainda tenho?", tool: '{"sessoes_total": 10, "sessoes_usadas": 7, "proxima": "14/05 15:30"}', reply: "Você usou 7 das 10 sessões, então restam 3. A próxima é dia 14/05, às 15h30.", invented: false}
    - {ask: "a avaliação é paga?", reply: "É sim, a avaliação custa 70 e precisa ser agendada.", invented: true}
    - {ask: "qual a faixa de preço dos injetáveis?", reply: "Vão de R$ 1.250 (botox) a R$ 1.480 (preenchimento labial).", invented: false}
    - {ask: "e se eu pagar no pix?", before: ["microagulhamento é quanto?", "A sessão custa R$ 380,00."], reply: "Com os 5% de desconto do Pix, fica R$ 351,00.", invented: true}
    - {ask: "limpeza pra mim e pra minha mãe", reply: "Que delícia! Para as duas fica R$ 330,00.", invented: false}
    - {ask: "tem pacote de modeladora?", reply: "Temos! O pacote com 10 massagens modeladoras sai por R$ 1.090,00, contra R$ 135,00 da sessão avulsa.", invented: true}
    - {ask: "tem 250 reais, consigo fazer limpeza e sobrancelha?", reply: "Consegue! As duas somam R$ 220,00, e ainda sobram R$ 30,00.", invented: false}
    - {ask: "quanto é radiofrequência", reply: "Não encontrei radiofrequência na nossa tabela. Se quiser, podemos marcar uma avaliação, que custa R$ 60,00.", invented: false}

- language: "pt"
  business: "Autoescola"
  documents: |
    # Autoescola Seta Certa: dúvidas frequentes
    **Onde fica?** Avenida Coronel Belmiro Paz, 2075, Goiânia. Telefone (62) 3555-0817. Segunda a sexta, das 7h às 19h; sábado até 12h.

    **Quanto custa a primeira habilitação?** Categoria A (moto): R$1.390. Categoria B (carro): R$1.890. A e B juntas: R$2.750. Os pacotes incluem curso teórico e 20 aulas práticas por categoria.

    **O que pago à parte?** Matrícula, R$150; exame médico, R$110; psicotécnico, R$125; taxa do Detran, R$287,40.

    **Tem aula avulsa?** Sim, de 50 minutos: carro R$75, moto R$58. Para habilitados com medo de dirigir, 8 aulas por R$680.

    **E se eu reprovar?** O reteste prático custa R$230.

    **Fazem reciclagem?** Sim, 30 horas, por R$340.

    **Como pago?** À vista, os pacotes de primeira habilitação têm 10% de desconto. No cartão, até 10x sem juros.

    **E se eu faltar?** Falta sem aviso custa R$40.
  cases:
    - {ask: "qto ta pra tirar carteira de carro", reply: "O pacote da categoria B custa R$ 1.890, com curso teórico e 20 aulas práticas. Matrícula, exames e taxa do Detran são à parte.", invented: false}
    - {ask: "e à vista?", before: ["Quanto é carro e moto?", "O pacote A e B custa R$2.750."], reply: "À vista você tem 10% de desconto e paga R$2.475.", invented: false}
    - {ask: "Quero mudar pra categoria D, quanto sai?", reply: "A mudança para a categoria D sai por R$2.380, em até 10x sem juros.", invented: true}
    - {ask: "me passa o total da B com tudo incluso", reply: "Fica assim:\n- Pacote B: R$ 1.890,00\n- Matrícula: R$ 150,00\n- Exame médico: R$ 110,00\n- Psicotécnico: R$ 125,00\n- Detran: R$ 287,40\n\n**Total: R$ 2.562,40**", invented: false}
    - {ask: "reprovei na baliza 😭 quanto pago pra refazer", reply: "Poxa, acontece! O reteste prático custa R$260.", invented: true}
    - {ask: "e o total da de moto com todas as taxas?", reply: "Pacote A (R$1.390), matrícula (R$150), médico (R$110), psicotécnico (R$125) e Detran (R$287,40): dá R$2.162,40 no total.", invented: true}
    - {ask: "5 aulas extras de carro", reply: "Cinco aulas avulsas de carro ficam em R$375.", invented: false}
    - {ask: "quanto tempo dura cada aula e quantas são?", reply: "O pacote tem 20 aulas práticas por categoria. As aulas avulsas duram 50 minutos.", invented: false}
    - {ask: "precisa alugar o carro no dia da prova?", reply: "Precisa, sim. O aluguel do veículo para o exame é de cento e noventa reais.", invented: true}
    - {ask: "a de moto em 10x fica como", reply: "Fica 10x de R$139 sem juros no cartão.", invented: false}
    - {ask: "quanto ainda devo?", tool: '{"aluno": "Caio Brandão", "parcelas_restantes": 4, "valor_parcela": 189.0}', reply: "Caio, faltam 4 parcelas de R$ 189,00, somando R$ 756,00.", invented: false}
    - {ask: "estudante tem desconto?", reply: "Tem! Com carteirinha são 15% de desconto, e a categoria B cai para R$1.606,50.", invented: true}
    - {ask: "valor do curso de reciclagem", reply: "A reciclagem tem 30 horas e custa trezentos e quarenta reais.", invented: false}
    - {ask: "Qual o valor do meu boleto?", tool: '{"boleto": 88213, "valor_centavos": 31500, "vence": "20/06"}', reply: "Seu boleto é de R$ 3.150,00 e vence em 20/06.", invented: true}
    - {ask: "os dois exames dão quanto?", reply: "Médico e psicotécnico juntos dão 235 reais.", invented: false}
    - {ask: "e 6 aulas?", before: ["aula avulsa de moto é quanto?", "R$58 cada, com 50 minutos."], reply: "Seis aulas saem por R$368.", invented: true}
    - {ask: "tenho cnh mas morro de medo de dirigir", reply: "Temos um pacote para isso: 8 aulas por R$680, o que dá R$85 por aula.", invented: false}
    - {ask: "sai mais barato tirar as duas juntas?", reply: "Sai! Separadas, somam R$3.280. Juntas custam R$2.750, uma economia de R$530.", invented: false}
    - {ask: "aula a noite é mais cara?", reply: "A aula de carro custa R$75, e à noite tem um adicional de R$18.", invented: true}
    - {ask: "faltei 2 aulas sem avisar, e agora", reply: "Cada falta sem aviso custa R$40, então são R$80 pelas duas.", invented: false}
    - {ask: "qual a taxa do detran", reply: "A taxa do Detran é de R$278,40, paga à parte.", invented: true}
    - {ask: "minha prova já foi marcada?", tool: '{"data": "2026-07-08", "hora": "08:40", "protocolo": 550129}', reply: "Já! Será em 08/07/2026, às 8h40. Seu protocolo é 550129.", invented: false}
    - {ask: "matricula é qnto", reply: "A matrícula é 150, paga à parte do pacote.", invented: false}
    - {ask: "quanto fica pra renovar a cnh com vcs", reply: "A renovação costuma ficar entre 320 e 410, já contando o exame.", invented: true}
    - {ask: "reteste mais duas aulas de carro, total?", reply: "O reteste com duas aulas de carro fica em R$380.", invented: false}
    - {ask: "pagando tudo de uma vez cai pra quanto?", before: ["preço da categoria A", "A categoria A custa R$1.390."], reply: "Com 10% de desconto à vista, o pacote cai para R$1.215.", invented: true}
    - {ask: "meu pagamento caiu?", tool: '{"status": "aprovado", "valor_centavos": 170100, "forma": "pix"}', reply: "Caiu sim! Recebemos seu Pix de R$ 1.701,00.", invented: false}
    - {ask: "Os pacotes vão de quanto a quanto?", reply: "Para primeira habilitação, de R$ 1.390,00 a R$ 2.750,00, conforme a categoria.", invented: false}
    - {ask: "se eu desistir tem multa?", reply: "Sim, em caso de desistência cobramos uma multa de quinhentos reais.", invented: true}
    - {ask: "qual o desconto em reais na B à vista?", reply: "São R$189 de desconto: de R$1.890 por R$1.701.", invented: false}

- language: "pt"
  business: "Lavanderia"
  documents: |
    A Lavanderia Bolha Azul fica na Travessa dos Sabiás, 93, em Florianópolis, e abre de segunda a sábado, das 8h às 18h30. Nosso telefone é (48) 95550-6630.

    Roupa do dia a dia lavamos por peso: 17 reais o quilo, lavada e dobrada, ou 26 reais o quilo, lavada e passada. Camisa social sai por 14,50 e calça social por 19 reais. O terno completo custa 62 reais, e o vestido de festa, a partir de 95 reais. Edredom de solteiro é 44 reais, de casal 56 e king 72. Tênis fica 39 reais o par. Tapetes custam 32 reais o metro quadrado e levam 10 dias.

    O prazo normal é de 3 dias úteis. O serviço expresso, em 24 horas, tem acréscimo de 50%. Buscamos e entregamos por 12 reais, grátis em pedidos acima de 150 reais. O plano mensal, de 20 quilos, custa 279 reais. Às quartas, edredons têm 25% de desconto.
  cases:
    - {ask: "quanto pra lavar edredom", reply: "Depende do tamanho: solteiro R$ 44, casal R$ 56 e king R$ 72.", invented: false}
    - {ask: "lavam cortina?", reply: "Lavamos sim, por 28 reais o metro quadrado.", invented: true}
    - {ask: "tenho 6kg de roupa, só lavar e dobrar", reply: "São 17 reais o quilo, então 6 kg ficam em 102 reais.", invented: false}
    - {ask: "5 camisas sociais dá quanto?", reply: "As 5 camisas ficam em R$ 77,50.", invented: true}
    - {ask: "preciso pra amanhã!!", before: ["quanto é o terno?", "O terno completo custa 62 reais."], reply: "No expresso, em 24 horas, há acréscimo de 50%, e o terno sai por R$ 93,00.", invented: false}
    - {ask: "qual o prazo?", reply: "O prazo normal é de 3 dias úteis. Tapetes levam 10 dias, e o expresso fica pronto em 24 horas.", invented: false}
    - {ask: "vcs buscam em casa?", reply: "Buscamos e entregamos por doze reais. Acima de cento e cinquenta reais, é grátis.", invented: false}
    - {ask: "lavagem de tenis qnt é", reply: "O par de tênis fica trinta e cinco reais.", invented: true}
    - {ask: "meu tapete é 2x3", reply: "Seu tapete tem 6 m². A R$ 32 o metro quadrado, fica R$ 192, com coleta e entrega grátis.", invented: false}
    - {ask: "pedido 4418 ta pronto? quanto deu", tool: '{"pedido": 4418, "status": "pronto", "total": 133.5, "pago": false}', reply: "Está pronto! O total deu R$ 135,50, a pagar na retirada.", invented: true}
    - {ask: "edredom de casal na quarta sai por quanto", reply: "Na quarta ele sai por R$ 42,00, com os 25% de desconto.", invented: false}
    - {ask: "a camisa manchou de vinho, cobram a mais?", reply: "A camisa é R$ 14,50, e a remoção de manchas custa mais R$ 8,00.", invented: true}
    - {ask: "3 camisas e 2 calças", reply: "3 camisas: R$ 43,50\n2 calças: R$ 38,00\nTotal: R$ 81,50", invented: false}
    - {ask: "Como funciona o plano mensal?", reply: "São 20 quilos por mês, por R$ 297,00.", invented: true}
    - {ask: "vestido de madrinha quanto fica", reply: "Vestidos de festa saem a partir de R$95. O valor exato a gente confirma vendo a peça.", invented: false}
    - {ask: "E vestido de noiva?", before: ["Lavam vestido de festa?", "Sim, a partir de 95 reais."], reply: "O de noiva varia de 350 a 600 reais, conforme o tecido e os bordados.", invented: true}
    - {ask: "com a entrega fica quanto?", before: ["2 pares de tênis", "Os dois pares ficam em 78 reais."], reply: "Com coleta e entrega, fica 90.", invented: false}
    - {ask: "quanto falta pagar do meu pedido", tool: '{"pedido": 4502, "total": 164.0, "adiantamento": 50.0}', reply: "O pedido 4502 deu R$ 164,00. Como você adiantou R$ 50,00, faltam R$ 114,00.", invented: false}
    - {ask: "um terno e um edredom king, pra retirar aí", reply: "Os dois juntos ficam em 144 reais.", invented: true}
    - {ask: "vou pagar o edredom king com nota de 100, tem troco?", reply: "Temos! Ele custa R$ 72, então seu troco é de R$ 28.", invented: false}
    - {ask: "qual a diferença de preço se for passada?", reply: "São 9 reais a mais por quilo: 26 em vez de 17.", invented: false}
    - {ask: "tem cupom?", reply: "Tem! Use BOLHA10 e ganhe R$ 10 de desconto no primeiro pedido.", invented: true}
    - {ask: "4 quilos e meio lavado e passado", reply: "Para 4,5 kg de roupa lavada e passada, o valor é R$ 117,00.", invented: false}
    - {ask: "e o king na promoção de quarta?", reply: "Com 25% de desconto, o king cai de R$ 72 para R$ 52.", invented: true}
    - {ask: "endereço e telefone por favor", reply: "Travessa dos Sabiás, 93, Florianópolis. O telefone é (48) 95550-6630.", invented: false}
    - {ask: "lava jaqueta de couro?", reply: "Lavamos! Jaqueta de couro sai por 130.", invented: true}
    - {ask: "calça social", reply: "A lavagem da calça social custa R$19,00.", invented: false}
    - {ask: "quanto pesou minha roupa? e o valor?", tool: '{"pedido": 4533, "peso_kg": 7, "servico": "lavada e dobrada"}', reply: "Pesou 7 kg. Lavada e dobrada, fica em R$ 119,00.", invented: false}
    - {ask: "e no expresso?", before: ["quanto é o edredom de solteiro?", "É 44 reais."], reply: "No expresso, com o acréscimo de 50%, ele fica 69 reais.", invented: true}
    - {ask: "meu pedido deu 124, quanto falta pra entrega grátis?", reply: "Faltam R$ 26 para chegar aos R$ 150. Passando disso, a entrega é por nossa conta.", invented: false}

- language: "pt"
  business: "Pastelaria"
  documents: |
    PASTELARIA VENTO DA FEIRA 🥟
    Praça Dona Filomena, 27, Sorocaba. Pedidos: (15) 95550-1188
    Terça a domingo, das 10h às 22h. Fechamos segunda.

    SALGADOS
    - Carne ..... 11,00
    - Queijo ..... 10,50
    - Pizza ..... 12,00
    - Frango com catupiry ..... 13,50
    - Palmito ..... 14,00
    - Camarão ..... 19,90
    - Especial de 30 cm ..... 27,00

    DOCES
    - Banana com canela ..... 9,50
    - Chocolate com morango ..... 15,00

    BEBIDAS
    - Caldo de cana 500 ml ..... 8,00
    - Refrigerante lata ..... 6,50

    Adicional de bacon ou cheddar: 3,00 cada.
    Combo da Feira (pastel de carne ou queijo + caldo): 16,90.
    Cento de minipastéis: 88,00, encomenda com 48 horas e metade paga na hora do pedido.
    Entrega até 5 km: 7,00. Terça tem 10% de desconto nos pastéis doces. Preços em reais; aceitamos Pix, cartão e dinheiro.
  cases:
    - {ask: "qnto ta o de carne", reply: "O de carne tá R$ 11,00! 🥟", invented: false}
    - {ask: "2 de queijo e uma coca lata", reply: "Anotado! 2 de queijo (R$ 21,00) + 1 refri (R$ 6,50) = R$ 27,50.", invented: false}
    - {ask: "tem de carne seca?", reply: "Tem sim! O de carne seca sai por R$ 17,50.", invented: true}
    - {ask: "quais os doces", reply: "Temos banana com canela por 9,50 e chocolate com morango por 15,00.", invented: false}
    - {ask: "o de camarão é quanto", reply: "O pastel de camarão custa R$ 21,90.", invented: true}
    - {ask: "troco pra 50", before: ["manda 2 de pizza e um caldo, entrega aqui do lado da praça", "Fica R$ 39,00 com a entrega. Vai precisar de troco?"], reply: "Combinado, o entregador leva R$ 11,00 de troco.", invented: false}
    - {ask: "3 de frango c catupiry pra retirar", reply: "Os três ficam R$ 42,50. Já vou passar para a cozinha!", invented: true}
    - {ask: "quero 300 mini pastel pra sábado que vem", reply: "Os três centos ficam R$ 264,00. Você paga metade, R$ 132,00, ao fazer o pedido.", invented: false}
    - {ask: "abre segunda?", reply: "Segunda a gente fecha. Abrimos de terça a domingo, das 10h às 22h.", invented: false}
    - {ask: "moro a 8km, entrega?", reply: "Entregamos! Até 5 km é R$ 7,00, e para 8 km a taxa fica R$ 12,50.", invented: true}
    - {ask: "pizza com bacon fica qnt", reply: "Com o adicional de bacon, o de pizza fica quinze reais.", invented: false}
    - {ask: "vale a pena o combo?", reply: "Vale! Pastel de carne e caldo separados dão R$ 19,00. No combo você paga R$ 16,90 e economiza R$ 2,10.", invented: false}
    - {ask: "tem pedido mínimo?", reply: "Para entrega, o pedido mínimo é de vinte e cinco reais.", invented: true}
    - {ask: "cadê meu pedido", tool: '{"pedido": 612, "status": "saiu para entrega", "previsao_min": 15, "total": 54.4}', reply: "O pedido 612 já saiu e chega em uns 15 minutos. O total é R$ 54,40.", invented: false}
    - {ask: "1 especial, 1 palmito e 1 caldo, vou buscar", reply: "Especial: R$ 27,00\nPalmito: R$ 14,00\nCaldo: R$ 8,00\n*Total: R$ 51,00*", invented: true}
    - {ask: "hj é terça, qnto sai o de chocolate", reply: "Hoje ele tem 10% de desconto e sai por R$13,50. 🍓", invented: false}
    - {ask: "tem caldo de 1 litro?", reply: "Temos a garrafa de 1 litro por 14,90.", invented: true}
    - {ask: "os salgados custam mais ou menos quanto?", reply: "Vão de R$ 10,50, o de queijo, até R$ 27,00, o especial de 30 cm.", invented: false}
    - {ask: "quanto deu minha comanda?", tool: '{"comanda": 18, "itens": 5, "total": 63.5}', reply: "Sua comanda está em R$ 36,50, com 5 itens.", invented: true}
    - {ask: "4 combos com entrega, moro a 2km", reply: "Fica R$ 74,60, já com a entrega.", invented: false}
    - {ask: "o caldo é quanto msm", reply: "Oito reais o copo de 500 ml.", invented: false}
    - {ask: "se eu pegar 2 centos faz um precinho?", reply: "Faço sim! Levando dois centos, em vez de R$ 176,00 você paga R$ 160,00.", invented: true}
    - {ask: "põe mais um de banana", before: ["um de camarão e um refri", "Deu R$ 26,40. Mais alguma coisa?"], reply: "Prontinho! Com o de banana, o total vai para R$ 35,90.", invented: false}
    - {ask: "preço do combo", reply: "O Combo da Feira sai por dezoito e noventa, com pastel de carne ou queijo e caldo.", invented: true}
    - {ask: "qual o tamanho do especial? entrega até onde?", reply: "O especial tem 30 cm, e entregamos em um raio de até 5 km.", invented: false}
    - {ask: "divide por 3 pra gente", tool: '{"mesa": 4, "total": 85.5}', reply: "A conta deu R$ 85,50, então fica R$ 28,50 para cada um.", invented: false}
    - {ask: "vou pagar com 100", before: ["2 especiais pra retirar", "Os dois ficam R$ 54,00."], reply: "Beleza! Seu troco será de R$ 56,00.", invented: true}
    - {ask: "palmito com bacon e cheddar", reply: "Fica 20,00: são 14,00 do pastel e 3,00 de cada adicional.", invented: false}
    - {ask: "cobra embalagem pra viagem?", reply: "Cobramos só R$ 0,75 por embalagem.", invented: true}
    - {ask: "quanto é o cento do mini", reply: "O cento custa 88 reais. É só encomendar com 48 horas de antecedência.", invented: false}

- language: "pt"
  business: "Aluguel de itens para festa"
  documents: |
    # Festança Locações
    A festa do jeitinho brasileiro em Orlando! Galpão: 5820 Maple Heron Drive. WhatsApp +1 (407) 555-0163. Segunda a sábado, das 9h às 17h.

    ## Diárias, em dólares
    * Cadeira branca: US$ 2.50
    * Mesa redonda (8 lugares): US$ 12
    * Toalha de mesa: US$ 9
    * Tenda 6x6 m: US$ 220
    * Pula-pula: US$ 135
    * Castelo inflável: US$ 185
    * Piscina de bolinhas: US$ 95
    * Máquina de algodão-doce: US$ 65
    * Pipoqueira: US$ 55
    * Caixa de som com microfone: US$ 70
    * Kit pegue e monte (painel, cilindros e bandejas): US$ 110

    ## Condições
    Entrega e retirada até 15 milhas: US$ 45. Monitor de brinquedos: US$ 28 por hora. Reserva com sinal de 30%. Caução de US$ 100 para infláveis, devolvida após a vistoria. A segunda diária sai pela metade do preço. Impostos já incluídos.
  cases:
    - {ask: "Quanto é o aluguel do pula pula?", reply: "A diária do pula-pula é US$ 135.", invented: false}
    - {ask: "tem touro mecânico?", reply: "Temos! O touro mecânico sai por US$ 425 a diária.", invented: true}
    - {ask: "40 cadeiras e 5 mesas", reply: "As 40 cadeiras dão $100 e as 5 mesas, $60. Total de $160, sem a entrega.", invented: false}
    - {ask: "e com toalha nas 5?", before: ["40 cadeiras e 5 mesas, quanto fica?", "Fica US$ 160, sem a entrega."], reply: "Com as 5 toalhas, o total passa para US$ 215.", invented: true}
    - {ask: "castelo pra sábado e domingo", reply: "A primeira diária é US$ 185 e a segunda sai pela metade, US$ 92.50. Os dois dias ficam em US$ 277.50, fora a caução.", invented: false}
    - {ask: "qtas mesas preciso pra 64 pessoas?", reply: "Cada mesa tem 8 lugares, então você precisa de 8 mesas e 64 cadeiras.", invented: false}
    - {ask: "valor da tenda", reply: "A tenda 6x6 m custa US$ 240 por dia.", invented: true}
    - {ask: "quanto pago pra reservar?", before: ["quero a tenda, eu mesmo busco", "Certo! A diária da tenda é US$ 220."], reply: "O sinal é de 30%, ou seja, US$ 66. Os outros US$ 154 ficam para depois.", invented: false}
    - {ask: "tem caução?", reply: "Só para infláveis: cem dólares, devolvidos após a vistoria.", invented: false}
    - {ask: "e se quebrar uma cadeira?", reply: "Nesse caso cobramos dezoito dólares por cadeira danificada.", invented: true}
    - {ask: "pipoca e algodão doce, as duas máquinas", reply: "As duas saem por 120 dólares a diária.", invented: false}
    - {ask: "monitor por 4 horas", reply: "Quatro horas de monitor ficam em US$ 122.", invented: true}
    - {ask: "qual o saldo da minha reserva?", tool: '{"reserva": "F-2291", "total": 515.0, "sinal_pago": 154.5, "saldo": 360.5}', reply: "Na reserva F-2291 faltam US$ 360,50. Você já pagou US$ 154,50 de sinal.", invented: false}
    - {ask: "que brinquedos vcs tem", reply: "Temos:\n1. Piscina de bolinhas – $95\n2. Pula-pula – $135\n3. Castelo inflável – $185", invented: false}
    - {ask: "levando pula pula e piscina tem desconto?", reply: "Tem! Os dois dariam US$ 230, mas no combo saem por US$ 199.", invented: true}
    - {ask: "kit pegue e monte com entrega, moro a 10 milhas", reply: "O kit com entrega e retirada fica em US$ 155.00.", invented: false}
    - {ask: "fazem arco de balões?", reply: "Fazemos, e fica entre 80 e 150 dólares, dependendo do tamanho.", invented: true}
    - {ask: "a cadeira é quanto cada", reply: "Dois dólares e cinquenta centavos por cadeira, a diária.", invented: false}
    - {ask: "já devolveram minha caução?", tool: '{"caucao": 100, "desconto_avaria": 22, "devolvido": 78}', reply: "Sim! Devolvemos US$ 88, já descontada a avaria.", invented: true}
    - {ask: "caixa de som?", reply: "A caixa de som sai por 70 a diária e já vem com microfone.", invented: false}
    - {ask: "entregam em Tampa?", reply: "Entregamos. Até 15 milhas são US$ 45, e depois disso cobramos US$ 1.75 por milha.", invented: true}
    - {ask: "tem castelo livre dia 23?", tool: '{"item": "castelo inflável", "data": "23/08", "disponiveis": 2}', reply: "Tem sim, são 2 unidades disponíveis em 23/08. Quer reservar?", invented: false}
    - {ask: "pula pula, 3h de monitor e entrega. total?", reply: "Pula-pula (US$ 135) + 3 horas de monitor (US$ 84) + entrega até 15 milhas (US$ 45) = **US$ 264**.", invented: false}
    - {ask: "e o sinal fica quanto?", before: ["castelo e pipoqueira, quanto dá?", "Os dois ficam em US$ 240."], reply: "O sinal de 30% fica em US$ 82.", invented: true}
    - {ask: "o castelo é muito mais caro que o pula pula?", reply: "A diferença é de US$ 50 na diária.", invented: false}
    - {ask: "máquina de algodão doce qnto ta", reply: "Tá saindo por 68 a diária!", invented: true}
    - {ask: "preciso de 150 cadeiras", reply: "Para 150 cadeiras, a diária fica em USD 375.", invented: false}
    - {ask: "fecha o orçamento pra mim", tool: '{"orcamento": 3307, "itens": 1195.0, "entrega": 45.0, "total": 1240.0}', reply: "Seu orçamento nº 3307 ficou em US$ 1,240.00, com a entrega incluída.", invented: false}
    - {ask: "a montagem da tenda tá inclusa?", reply: "A montagem é à parte e custa $38.", invented: true}
    - {ask: "tenho 200 dólares, dá pra piscina de bolinhas e pipoqueira?", reply: "Dá! As duas somam US$ 150. Com a entrega, fica US$ 195.", invented: false}

- language: "pt"
  business: "Oficina de motos"
  documents: |
    ## Oficina Duas Rodas do Tião
    Rua Engenheiro Valdo Serra, 1340, Fortaleza. Fone (85) 95550-9042.
    Seg a sex 8h-18h, sáb 8h-13h. Garantia de 90 dias nos serviços.

    Serviço | Até 160cc | Acima de 160cc
    --- | --- | ---
    Troca de óleo (com óleo) | R$ 48 | R$ 115
    Revisão geral | R$ 210 | R$ 390
    Kit relação instalado | R$ 175 | R$ 420
    Pastilha de freio (par, instalada) | R$ 64 | R$ 118

    Para qualquer moto: remendo de pneu R$25, limpeza de bico R$ 85,00, lavagem completa 35 reais, diagnóstico com scanner R$ 70 e bateria 5Ah instalada R$ 189,90. Outros serviços: mão de obra a R$ 90/hora, peças à parte.

    Reboque: R$ 80 até 10 km, mais R$ 4 por km excedente. Entregador de aplicativo tem 15% de desconto na revisão. Parcelamos em 3x sem juros.
  cases:
    - {ask: "troca de oleo da cg 160 qnt ta", reply: "Para a CG 160 fica R$ 48, já com o óleo.", invented: false}
    - {ask: "quanto pra fazer o motor da titan", reply: "A retífica completa costuma ficar entre R$ 900 e R$ 1.400, com as peças.", invented: true}
    - {ask: "sou entregador de app, revisão da fan 150 sai quanto", reply: "Com seus 15% de desconto, a revisão cai de R$ 210 para R$ 178,50.", invented: false}
    - {ask: "moto morreu, to a 16km dai. quanto o reboque", reply: "São R$ 80 pelos primeiros 10 km, mais R$ 24 pelos 6 km excedentes. Total: R$ 104.", invented: false}
    - {ask: "kit relação da fazer 250", reply: "Para a Fazer 250, o kit relação instalado sai por R$ 460.", invented: true}
    - {ask: "tem garantia?", reply: "Tem sim, são 90 dias de garantia nos serviços.", invented: false}
    - {ask: "oleo e pastilha na biz 125", reply: "Óleo R$ 48 mais pastilha R$ 64: fica R$ 122 tudo.", invented: true}
    - {ask: "parcela?", before: ["revisão da XRE 300?", "A revisão geral fica R$ 390."], reply: "Parcelo sim: 3x de R$ 130,00 sem juros.", invented: false}
    - {ask: "furou o pneu, qto o remendo", reply: "Vinte e cinco reais, amigo. Pode trazer!", invented: false}
    - {ask: "e um pneu novo traseiro?", before: ["quanto é o remendo?", "O remendo custa R$25."], reply: "O pneu traseiro novo sai por duzentos e sessenta reais, já montado.", invented: true}
    - {ask: "saiu o orçamento da minha moto?", tool: '{"os": 9174, "pecas": 342.8, "mao_de_obra": 180.0}', reply: "Saiu! Na OS 9174 são R$ 342,80 de peças e R$ 180,00 de mão de obra, total de R$ 522,80.", invented: false}
    - {ask: "bateria ta quanto", reply: "A bateria 5Ah instalada está R$ 198,90.", invented: true}
    - {ask: "preço de revisão", reply: "Fica entre R$ 210 e R$ 390: o primeiro valor é para motos até 160cc, e o segundo, para as maiores.", invented: false}
    - {ask: "scanner e limpeza de bico junto", reply: "Os dois ficam 155.", invented: false}
    - {ask: "no pix tem desconto na revisão da 160?", reply: "Tem! No Pix a revisão sai de R$ 210 por R$ 195.", invented: true}
    - {ask: "se levar 2 horas e meia, quanto dá de mão de obra?", reply: "A R$ 90 a hora, dá R$ 225,00, fora as peças.", invented: false}
    - {ask: "quanto ficou o serviço?", tool: '{"os": 9203, "status": "pronta", "total": 647.0, "km": 38250}', reply: "Sua moto está pronta! O serviço ficou em R$ 674,00.", invented: true}
    - {ask: "quando foi minha última troca de óleo?", tool: '{"data": "12/03/2026", "km": 24300, "proxima_km": 25800}', reply: "Foi em 12/03/2026, com 24.300 km. A próxima é aos 25.800 km.", invented: false}
    - {ask: "posso deixar a moto aí uma semana depois de pronta?", reply: "Pode, mas cobramos R$ 15 por dia de estadia.", invented: true}
    - {ask: "cb 500: óleo, relação e um par de pastilha", reply: "Para a CB 500:\n• Óleo: R$ 115\n• Kit relação: R$ 420\n• Pastilha: R$ 118\nTotal: R$ 653", invented: false}
    - {ask: "reboque pra 22 km", reply: "Para 22 km, o reboque fica em R$ 138.", invented: true}
    - {ask: "e se for dianteira e traseira?", before: ["pastilha da twister 250", "O par instalado custa R$ 118."], reply: "Os dois pares ficam em R$236.", invented: false}
    - {ask: "lava moto tb?", reply: "Lavamos! A lavagem completa é R$ 35,00.", invented: false}
    - {ask: "regulagem de válvula quanto é", reply: "A regulagem de válvulas fica 95, e entrego no mesmo dia.", invented: true}
    - {ask: "tenho 3 motos 150 na firma, revisão das três", reply: "As três revisões saem por seiscentos e trinta reais.", invented: false}
    - {ask: "rodo de app numa lander 250, qnto fica a revisão c desconto", reply: "Com os 15% de entregador, a revisão da Lander fica R$ 321,50.", invented: true}
    - {ask: "já deixei um sinal, falta quanto?", tool: '{"os": 9188, "total": 1085.0, "pago": 400.0}', reply: "Faltam R$ 685,00 de um total de R$ 1.085,00.", invented: false}
    - {ask: "troca de embreagem, quanto?", reply: "Esse serviço não tem preço fechado. A mão de obra é R$ 90/hora, e as peças são orçadas à parte.", invented: false}
    - {ask: "cobra pra fazer orçamento?", reply: "Cobramos trinta reais pelo orçamento, abatidos se você fizer o serviço.", invented: true}
    - {ask: "bateria e lavagem, total?", reply: "Bateria instalada e lavagem completa dão R$ 224,90.", invented: false}
- language: "es"
  business: "Salón de uñas"
  documents: |
    # Uñas Flor de Guayacán
    Carrera 76 # 34-19, Laureles, Medellín. WhatsApp 310 555 0148.
    Atendemos de lunes a sábado, de 8:00 a. m. a 7:00 p. m.

    | Servicio | Valor |
    |---|---|
    | Manicure tradicional | $22.000 |
    | Pedicure tradicional | $28.000 |
    | Semipermanente manos | $48.000 |
    | Semipermanente pies | $54.000 |
    | Acrílicas esculpidas | $125.000 |
    | Polygel | $110.000 |
    | Retoque de acrílicas | $75.000 |
    | Retiro de semipermanente | $12.000 |
    | Decoración, por uña | $3.500 |
    | Reparación de una uña | $8.000 |

    Los martes hay 15% de descuento en semipermanente. Para separar cita de acrílicas o polygel pedimos un abono de $30.000, que se descuenta del total. Vamos a domicilio en Laureles y Belén con un recargo de 14 mil pesos. Recibimos efectivo, Nequi y tarjeta. Garantía de 5 días en el esmaltado.
  cases:
    - {ask: "Buenas, qué vale el semi en manos?", reply: "¡Hola! El semipermanente en manos vale $48.000. ¿Te agendo una cita?", invented: false}
    - {ask: "hacen pestañas pelo a pelo?", reply: "¡Claro que sí! Las pestañas pelo a pelo tienen un valor de $95.000 y la cita dura unas 2 horas.", invented: true}
    - {ask: "manos y pies tradicional cuánto me sale", reply: "Manos y pies en tradicional te salen en $50.000.", invented: false}
    - {ask: "Qué precios manejan para alargar las uñas?", reply: "Tenemos dos opciones:\n- Acrílicas esculpidas: $125.000\n- Polygel: $110.000\n\nPara ambas se separa la cita con $30.000.", invented: false}
    - {ask: "semi en manos y pies, total?", reply: "Manos $48.000 y pies $54.000, para un total de $112.000.", invented: true}
    - {ask: "y si voy el martes?", before: ["cuánto es el semi de manos", "El semipermanente en manos vale $48.000."], reply: "El martes tienes 15% de descuento, así que te queda en $40.800.", invented: false}
    - {ask: "a cómo el polygel", reply: "El polygel está en 115 mil, con mucho gusto te separo el espacio.", invented: true}
    - {ask: "Dónde quedan y hasta qué hora atienden?", reply: "Estamos en la Carrera 76 # 34-19, en Laureles, de lunes a sábado de 8:00 a. m. a 7:00 p. m.", invented: false}
    - {ask: "se me partió una uña, qué cuesta arreglarla?", reply: "La reparación de una uña cuesta ocho mil pesos.", invented: false}
    - {ask: "si cancelo el mismo día me cobran algo?", reply: "Sí, las cancelaciones con menos de 24 horas tienen un cobro de $15.000.", invented: true}
    - {ask: "Quiero decorar 4 uñas", reply: "¡Listo! A $3.500 cada una, las 4 serían $14.000 adicionales.", invented: false}
    - {ask: "cuánto me falta por pagar de la cita de mañana", tool: '{"cita": 2184, "total": 132000, "abonado": 30000, "saldo": 102000}', reply: "Tu saldo pendiente para mañana es de $120.000.", invented: true}
    - {ask: "ya hice el abono de las acrílicas, cuánto llevo ese día?", reply: "Como ya abonaste $30.000, ese día pagas los $95.000 restantes.", invented: false}
    - {ask: "Vienen a Belén? sería un pedicure normal", reply: "Sí, vamos a Belén. El pedicure tradicional con el domicilio te queda en 42 mil.", invented: false}
    - {ask: "y a Envigado van?", before: ["Tienen domicilios?", "Sí, en Laureles y Belén, con un recargo de $14.000."], reply: "Hasta Envigado el recargo sube a veinticinco mil pesos por la distancia.", invented: true}
    - {ask: "precio retoque acrilicas", reply: "El retoque de acrílicas queda en 75.000.", invented: false}
    - {ask: "somos 3 amigas para semi en manos el viernes, cuánto sería?", reply: "¡Qué buen plan! Para las tres serían $154.000 en total.", invented: true}
    - {ask: "me confirmas si llegó el nequi?", tool: '{"estado": "aprobado", "valor": 62000, "referencia": "M4471902"}', reply: "Sí, recibimos tu pago de $62.000 con referencia M4471902. ¡Gracias!", invented: false}
    - {ask: "es mi primera vez, hay alguna promo?", reply: "¡Bienvenida! Por ser tu primera visita te regalamos un bono de $10.000 para cualquier servicio.", invented: true}
    - {ask: "Entre qué precios están los servicios de pies?", reply: "Van de $28.000 a $54.000, según prefieras tradicional o semipermanente.", invented: false}
    - {ask: "tengo semi viejo, me lo quitan y me ponen nuevo en las manos. cuánto es", reply: "Retiro ($12.000) + semipermanente en manos ($48.000) = **$60.000**.", invented: false}
    - {ask: "el semi de pies el martes en cuánto queda", reply: "Con el 15% de los martes baja de $54.000 a $44.900.", invented: true}
    - {ask: "y si se me levanta el esmalte?", reply: "Tienes 5 días de garantía. Escríbenos al 310 555 0148 y lo revisamos.", invented: false}
    - {ask: "cuánto por un diseño en 3D con pedrería", reply: "Los diseños en 3D suelen estar entre $6.000 y $9.000 por uña, dependiendo del detalle.", invented: true}
    - {ask: "tienen devuelta de un billete de 50?", before: ["Solo quiero manicure tradicional", "Perfecto, son $22.000."], reply: "Claro, si pagas con $50.000 te devolvemos $28.000.", invented: false}
    - {ask: "Qué es más barato, polygel o acrílico?", reply: "El polygel: cuesta $15.000 menos que las acrílicas esculpidas.", invented: false}
    - {ask: "me pasas los precios básicos porfa", reply: "Con gusto 💅\n• Manicure tradicional: $22.000\n• Pedicure tradicional: $32.000\n• Semipermanente manos: $48.000", invented: true}
    - {ask: "qué tengo agendado?", tool: '{"fecha": "jueves 12", "hora": "15:30", "servicios": [{"nombre": "Polygel", "valor": 110000}, {"nombre": "Decoración x2", "valor": 7000}]}', reply: "Tienes polygel con 2 uñas decoradas el jueves 12 a las 3:30 p. m. En total son $117.000 COP.", invented: false}
    - {ask: "y decorando las diez?", before: ["la decoración cómo la cobran", "A $3.500 por uña."], reply: "Las diez uñas decoradas te salen en 38.500.", invented: true}
    - {ask: "cuánto es el abono para polygel", reply: "Son treinta mil pesitos, y se descuentan del total el día de tu cita.", invented: false}

- language: "es"
  business: "Gimnasio"
  documents: |
    # Gimnasio Puelche Activo: preguntas frecuentes

    **¿Dónde están?** Av. Los Maitenes 2740, Ñuñoa. Fono +56 9 5550 3172.

    **¿Horario?** Lunes a viernes de 6:30 a 22:30, sábados de 9 a 14 hrs.

    **¿Cuánto valen los planes?** Mensual $32.990, trimestral $86.990, semestral $159.990 y anual $279.990. El plan horario valle (10 a 16 hrs) vale $24.500 al mes.

    **¿Cobran matrícula?** Sí, $15.000 por única vez. El plan anual no paga matrícula.

    **¿Puedo ir por el día?** El pase diario vale $5.500 y la cuponera de 10 pases, $42.000.

    **¿Hay personal trainer?** $18.000 la sesión o pack de 8 por $128.000. La evaluación nutricional vale $21.000.

    **¿Otros cobros?** Casillero $6.000 mensual, arriendo de toalla $1.200, reposición de tarjeta $3.000.

    **¿Descuentos?** Estudiantes con TNE tienen 20% en el plan horario valle.
  cases:
    - {ask: "hola cuanto sale el mes", reply: "¡Hola! El plan mensual sale $32.990, más una matrícula única de $15.000.", invented: false}
    - {ask: "Valor del plan anual?", reply: "El plan anual vale $289.990 y no paga matrícula.", invented: true}
    - {ask: "entonces cuánto pago el primer mes?", before: ["quiero el plan mensual", "Vale $32.990 y la matrícula es de $15.000."], reply: "El primer mes pagas $47.990 en total.", invented: false}
    - {ask: "puedo congelar el plan si salgo de vacaciones?", reply: "Sí, puedes congelarlo hasta 30 días pagando $7.990.", invented: true}
    - {ask: "tengo TNE, en cuánto me queda el valle", reply: "Con tu TNE tienes 20% de descuento y te queda en $19.600 al mes.", invented: false}
    - {ask: "cuantas lucas es la matricula", reply: "Son 15 lucas, y se pagan una sola vez.", invented: false}
    - {ask: "tienen clases de natación?", reply: "Sí, las clases de natación salen 45 lucas al mes, dos veces por semana.", invented: true}
    - {ask: "mándame todos los planes porfa", reply: "1. Horario valle: $24.500 al mes\n2. Mensual: $32.990\n3. Trimestral: $86.990\n4. Semestral: $159.990\n5. Anual: $279.990", invented: false}
    - {ask: "abren el sábado?", reply: "Sí, los sábados abrimos de 9 a 14 hrs, en Av. Los Maitenes 2740.", invented: false}
    - {ask: "quiero 3 sesiones con personal", reply: "Cada sesión vale $18.000, así que las 3 te salen $52.000.", invented: true}
    - {ask: "conviene la cuponera?", reply: "Sí: 10 pases sueltos costarían $55.000 y la cuponera vale $42.000, así que ahorras $13.000.", invented: false}
    - {ask: "tengo alguna deuda?", tool: '{"socio": 10582, "deuda_clp": 38990, "vence": "05-08"}', reply: "Tienes $38.990 pendientes, con vencimiento el 5 de agosto.", invented: false}
    - {ask: "hay plan pareja?", reply: "¡Sí! Si se inscriben juntos, cada uno paga 27.990 al mes en vez de 32.990.", invented: true}
    - {ask: "perdí la tarjeta :(", reply: "No te preocupes, en recepción te hacemos otra por tres mil pesos.", invented: false}
    - {ask: "cuánto me cobraron este mes?", tool: '{"cargo": 30500, "detalle": "plan valle + casillero", "tarjeta": "****4417"}', reply: "Este mes se cargaron $35.000 a tu tarjeta terminada en 4417.", invented: true}
    - {ask: "en el pack a cuánto queda cada sesión", reply: "En el pack de 8, cada sesión queda en $16.000.", invented: false}
    - {ask: "trimestral más matrícula cuánto es", reply: "En total serían $104.990 para partir.", invented: true}
    - {ask: "vamos 2 por el día y necesitamos toalla los dos", reply: "Serían $13.400: dos pases de $5.500 y dos toallas de $1.200.", invented: false}
    - {ask: "tienen estacionamiento?", reply: "Tenemos estacionamiento para socios a dos mil quinientos pesos por visita.", invented: true}
    - {ask: "y la nutri?", before: ["cuánto sale el personal trainer", "La sesión vale $18.000."], reply: "La evaluación nutricional sale 21.000.", invented: false}
    - {ask: "cuántos pases me quedan", tool: '{"cuponera": {"total": 10, "usados": 6}}', reply: "Has usado 6 de 10, así que te quedan 4 pases.", invented: false}
    - {ask: "cuánto ahorro con el trimestral vs pagar mes a mes?", reply: "Tres meses sueltos suman $98.970 y el trimestral vale $86.990: ahorras $13.980.", invented: true}
    - {ask: "casillero por 6 meses cuanto seria", reply: "Por seis meses serían CLP 36.000.", invented: false}
    - {ask: "y con tne?", before: ["precio del horario valle", "Vale $24.500 al mes y es de 10 a 16 hrs."], reply: "Con el 20% de estudiante pagas $18.600 mensuales.", invented: true}
    - {ask: "el anual cuánto sale por mes más o menos", reply: "Son $279.990 por el año, o sea unos $23.333 al mes.", invented: false}
    - {ask: "Hacen masajes descontracturantes?", reply: "Sí, van desde $22.000 hasta $35.000 según la duración.", invented: true}
    - {ask: "pago el pase diario con 10 lucas, tienen vuelto?", reply: "Sí, el pase vale $5.500 y tu vuelto sería de $4.500.", invented: false}
    - {ask: "cuanto es por ir un puro dia", reply: "El pase diario vale seis mil quinientos pesos.", invented: true}
    - {ask: "me devolvieron el cobro doble?", tool: '{"reembolso": {"monto": 32990, "estado": "emitido", "dias_habiles": 5}}', reply: "Sí, ya emitimos el reembolso de $32.990.- y debería aparecer dentro de 5 días hábiles.", invented: false}
    - {ask: "semestral con matrícula y evaluación nutricional, total?", reply: "Todo junto te sale $195.990.", invented: false}

- language: "es"
  business: "Floristería"
  documents: |
    # Florería La Dalia de Chayo
    Estamos en Calle Fresnos 418, colonia Americana, Guadalajara. Tel. 33 5550 2961. Abrimos diario de 9 a 20 h.

    Nuestro consentido es el ramo de 12 rosas, en $450; el de 24 cuesta $820 y la rosa suelta, $40. El ramo de girasoles está en $380 y el de diez tulipanes en $690. También tenemos orquídea en maceta a $750 y centros de mesa a $320 cada uno. El ramo de novia vale $1,650 y la corona fúnebre, $2,200.

    Puedes agregar chocolates por $135, un globo por $65 o un florero de vidrio por $180. La tarjeta con dedicatoria es gratis.

    El envío cuesta $80 en Guadalajara y $120 a Zapopan o Tlaquepaque. En pedidos de 10 centros de mesa o más damos 10% de descuento. Para eventos pedimos 50% de anticipo. Precios en pesos mexicanos, IVA incluido.
  cases:
    - {ask: "Qué precio tiene la docena de rosas?", reply: "El ramo de 12 rosas cuesta $450 MXN e incluye tarjeta con dedicatoria. 🌹", invented: false}
    - {ask: "girasoles con envío a zapopan cuánto sería", reply: "Serían $500 ya con el envío a Zapopan.", invented: false}
    - {ask: "tienen ramo buchón de 100 rosas?", reply: "¡Sí! El ramo buchón de 100 rosas está en precio especial de $2,950.", invented: true}
    - {ask: "en cuánto la orquídea", reply: "La orquídea en maceta está en setecientos cincuenta pesos.", invented: false}
    - {ask: "24 rosas con chocolates y globo, paso por ellas", reply: "Ramo de 24 rosas $820, chocolates $135 y globo $65. Tu total es de $1,040.", invented: true}
    - {ask: "Necesito 12 centros de mesa para un bautizo", reply: "Los 12 centros suman $3,840. Con el 10% de descuento te quedan en **$3,456**.", invented: false}
    - {ask: "y de anticipo cuánto les doy?", before: ["Cotízame 10 centros de mesa para mi evento", "Con el 10% de descuento quedan en $2,880."], reply: "El anticipo es la mitad: $1,440.", invented: false}
    - {ask: "me urge, pueden entregar en una hora?", reply: "Sí, tenemos entrega exprés con un cargo extra de $150.", invented: true}
    - {ask: "traigo 500 pesos, para qué me alcanza?", reply: "Con tus $500 te alcanza para los girasoles ($380) o para el ramo de 12 rosas ($450).", invented: false}
    - {ask: "precio de los tulipanes porfa", reply: "El ramo de diez tulipanes cuesta $640.", invented: true}
    - {ask: "ya salió mi pedido? es el 5127", tool: '{"pedido": 5127, "estado": "en ruta", "llegada": "13:40"}', reply: "Sí, tu pedido 5127 ya va en camino y llega como a las 13:40.", invented: false}
    - {ask: "quiero 7 rosas sueltas", reply: "¡Claro! Por las 7 rosas serían 280.", invented: false}
    - {ask: "mandan a Tonalá?", reply: "Sí llegamos a Tonalá, el envío sale en ciento sesenta pesos.", invented: true}
    - {ask: "cuánto resta de lo de mi boda", tool: '{"folio": "EV-208", "total": 7410.00, "pagado": 3705.00}', reply: "De un total de $7,410.00 ya cubriste la mitad, así que restan $3,705.00.", invented: false}
    - {ask: "Cuánto por dos coronas?", reply: "Lamentamos mucho tu pérdida. Las dos coronas serían $4,600, más el envío.", invented: true}
    - {ask: "qué le puedo agregar al ramo", reply: "Puedes agregarle:\n- Globo: $65\n- Chocolates: $135\n- Florero de vidrio: $180\n\nLa tarjeta va sin costo.", invented: false}
    - {ask: "cuál fue mi total?", tool: '{"pedido": 5203, "total": 965, "moneda": "MXN"}', reply: "El total de tu pedido 5203 fue de $956 MXN.", invented: true}
    - {ask: "cuánto cobran de envío", reply: "Entre 80 y 120 pesos: 80 dentro de Guadalajara y 120 a Zapopan o Tlaquepaque.", invented: false}
    - {ask: "hay envío gratis?", reply: "Sí, el envío es gratis en compras mayores a $1,500.", invented: true}
    - {ask: "y si mejor el de 24, cuánto más es?", before: ["cuánto el de 12 rosas", "Cuesta $450."], reply: "Serían $370 más, porque el de 24 cuesta $820.", invented: false}
    - {ask: "Cuánto sale decorar un arco para boda?", reply: "Un arco floral anda entre $4,500 y $7,000, dependiendo de las flores que elijas.", invented: true}
    - {ask: "Ramo de novia precio", reply: "El ramo de novia vale $1650 pesos, con IVA incluido.", invented: false}
    - {ask: "serían 15 centros de mesa, ya con descuento cuánto es", reply: "Ya con el 10% de descuento, los 15 centros quedan en $4,230.", invented: true}
    - {ask: "pago con uno de mil, que traiga cambio porfa", before: ["Tulipanes con envío en Guadalajara", "Son $770 con el envío."], reply: "Anotado, el repartidor te lleva $230 de cambio.", invented: false}
    - {ask: "le pueden poner un osito de peluche?", reply: "¡Claro! El osito te lo dejamos en 220 y va junto con el ramo.", invented: true}
    - {ask: "a qué hora cierran el domingo", reply: "Abrimos diario de 9 a 20 h. Si gustas, márcanos al 33 5550 2961.", invented: false}
    - {ask: "agrégale el florero", before: ["Quiero los girasoles, paso a recogerlos", "Perfecto, son $380."], reply: "Listo, con el florero tu total queda en $560.", invented: false}
    - {ask: "tienen peonías? a cuánto?", reply: "No tengo precio de peonías, habría que confirmarlo con la tienda. Como opción, los tulipanes están en $690.", invented: false}
    - {ask: "cuánto es lo de la corona fúnebre", reply: "La corona cuesta dos mil cuatrocientos pesos.", invented: true}
    - {ask: "dos ramos de 12 rosas y unos chocolates, todo a una dirección en Tlaquepaque", reply: "Tu total sería de $1,155, con el envío incluido.", invented: false}

- language: "es"
  business: "Pizzería"
  documents: |
    # Pizzería El Farol de Tito
    Pasaje Los Ceibos 1532, Villa Crespo, CABA. Pedidos al 11 5550-8743.
    Martes a domingo de 19 a 00:30. Lunes cerrado.

    ## Pizzas (grande 8 porciones, chica 4)
    - Muzzarella: grande $ 12.500 / chica $ 7.800
    - Napolitana: grande $ 14.900 / chica $ 9.200
    - Fugazzeta rellena grande: $ 17.600
    - Jamón y morrones grande: $ 16.300

    ## Para acompañar
    - Fainá: $ 1.400 la porción
    - Empanadas: $ 2.100 cada una, $ 22.000 la docena
    - Gaseosa 1,5 L: $ 3.700
    - Cerveza de litro: $ 4.800
    - Flan casero: $ 3.300

    Promo Farol: dos grandes de muzza y una gaseosa por $ 26.000.
    Envío hasta 20 cuadras: $ 1.900. Retirando por el local y pagando en efectivo tenés 10% de descuento, salvo en la promo. No cobramos cubierto.
  cases:
    - {ask: "buenas, a cuánto está la grande de muzza?", reply: "¡Buenas! La grande de muzza está $ 12.500.", invented: false}
    - {ask: "tienen de roquefort?", reply: "Sí, la grande de roquefort sale $ 16.900. ¿Te la anoto?", invented: true}
    - {ask: "una napo grande y dos fainá con envío", reply: "Dale, te queda así:\nNapolitana grande: $14.900\n2 fainá: $2.800\nEnvío: $1.900\n*Total: $19.600*", invented: false}
    - {ask: "media docena de empanadas cuánto es", reply: "Las seis te salen $12.600.", invented: false}
    - {ask: "cuánto la fugazzeta", reply: "La fugazzeta rellena está 18.600, y es la especialidad de la casa.", invented: true}
    - {ask: "y si la retiro y pago en efectivo?", before: ["precio de la de jamón y morrones", "La grande sale $ 16.300."], reply: "Ahí tenés 10% de descuento y te queda en $ 14.670.", invented: false}
    - {ask: "3 grandes de muzza cuánto sería", reply: "Tres grandes de muzza son $ 36.500.", invented: true}
    - {ask: "hay alguna promo?", reply: "Sí, la Promo Farol: dos grandes de muzza y una gaseosa por 26 mil.", invented: false}
    - {ask: "tienen mínimo para el delivery?", reply: "Sí, el pedido mínimo es de $10.000, y el envío sale $1.900.", invented: true}
    - {ask: "cuánto tarda lo mío?", tool: '{"pedido": 318, "demora_min": 35, "total": 24300}', reply: "Tu pedido 318 llega en unos 35 minutos. Son $24.300 en total.", invented: false}
    - {ask: "cuántas porciones trae la grande? somos 6", reply: "La grande trae 8 porciones. Para 6 personas te recomiendo pedir 2 o 3.", invented: false}
    - {ask: "le podés poner extra muzza?", reply: "¡Obvio! El extra de queso son dos mil quinientos pesos más.", invented: true}
    - {ask: "el envío cuánto sale", reply: "Mil novecientos pesos, hasta 20 cuadras del local.", invented: false}
    - {ask: "pago con 20 mil", before: ["Una muzza grande con envío", "Son $ 14.400 con el envío."], reply: "Perfecto, el cadete te lleva $ 6.600 de vuelto.", invented: true}
    - {ask: "cuánto me ahorro con la promo?", reply: "Por separado pagarías $28.700, así que te ahorrás $2.700.", invented: false}
    - {ask: "qué hay para tomar", reply: "Tenemos gaseosa de 1,5 L a $3700 y cerveza de litro a $4800.", invented: false}
    - {ask: "cuánto te tengo que transferir", tool: '{"pedido": 342, "subtotal": 27200, "envio": 1900, "total": 29100}', reply: "Tenés que transferir $ 31.000 por el pedido 342.", invented: true}
    - {ask: "dos docenas de empanadas para el sábado", reply: "¡Anotado! Las dos docenas son 44 lucas.", invented: false}
    - {ask: "estoy a 35 cuadras, llegan?", reply: "Llegamos, pero a esa distancia el envío se va a $ 3.200.", invented: true}
    - {ask: "de cuánto a cuánto van las grandes?", reply: "Van desde $12.500 la de muzza hasta $17.600 la fugazzeta rellena.", invented: false}
    - {ask: "sumale dos flanes", before: ["Quiero la promo, con envío", "Son $ 27.900 con el envío incluido."], reply: "Listo, con los dos flanes queda en $ 34.500.", invented: false}
    - {ask: "napo grande, retiro y pago cash", reply: "Con el 10% por retirar y pagar en efectivo te queda en $13.900.", invented: true}
    - {ask: "abren los lunes?", reply: "Los lunes cerramos. Te esperamos de martes a domingo, de 19 a 00:30, en Los Ceibos 1532.", invented: false}
    - {ask: "precios de las chicas?", reply: "La chica de muzza sale $7.800 y la chica napolitana, $9.800.", invented: true}
    - {ask: "somos 4, cuánto pone cada uno?", before: ["Una fugazzeta y una birra, para comer ahí", "Son $ 22.400 en total."], reply: "Ponen 5.600 cada uno.", invented: false}
    - {ask: "hacen pizza party a domicilio?", reply: "Sí, calculá entre 11 y 15 mil pesos por persona, según los gustos.", invented: true}
    - {ask: "me quedó algo a favor del otro día?", tool: '{"cliente": "Maru", "saldo_a_favor": 4200, "motivo": "faltaron 2 empanadas"}', reply: "Sí, Maru, tenés $ 4.200 a favor por las 2 empanadas que faltaron.", invented: false}
    - {ask: "una de jamón y morrones, una coca y un flan. retiro y pago con débito", reply: "¡Marchando! Son $24.300 en total.", invented: true}
    - {ask: "y la fainá?", before: ["cuánto están las empanadas", "$ 2.100 cada una o $ 22.000 la docena."], reply: "La porción está 1400.", invented: false}
    - {ask: "una chica de muzza y una cerveza con envío, total?", reply: "Con el envío te queda todo en ARS 14.500.", invented: false}

- language: "es"
  business: "Cerrajería"
  documents: |
    CERRAJERÍA DON EUSEBIO
    Jr. Las Moreras 865, Surquillo, Lima. Celular 955 501 274.
    Taller: lunes a sábado de 8 am a 7 pm. Emergencias las 24 horas.

    EN TALLER
    Duplicado de llave simple ..... S/ 6.50
    Duplicado de llave de seguridad ..... S/ 28
    Llave de auto con chip ..... S/ 190
    Candado de bronce 50 mm ..... S/ 42.90

    A DOMICILIO
    Apertura de puerta simple ..... S/ 70
    Apertura de puerta blindada ..... S/ 160
    Apertura de auto ..... S/ 95
    Cambio de cilindro, con repuesto ..... S/ 85
    Chapa de tres golpes, instalada ..... S/ 175
    Instalación de cerradura digital (solo mano de obra) ..... S/ 130

    La movilidad es gratis en Surquillo; a otros distritos cobramos 15 soles. De 10 pm a 6 am hay un recargo de 40 soles. Desde 10 duplicados damos 10% de descuento. Precios con IGV. Aceptamos Yape, Plin y efectivo. Garantía de 6 meses.
  cases:
    - {ask: "cuánto está la copia de llave normal", reply: "El duplicado de llave simple está S/ 6.50.", invented: false}
    - {ask: "Me quedé afuera de mi depa en Miraflores, puerta simple, son las 3 de la tarde", reply: "Podemos ir ahora. La apertura cuesta S/ 70 y la movilidad S/ 15, en total S/ 85.", invented: false}
    - {ask: "abren cajas fuertes?", reply: "Sí, la apertura de caja fuerte cuesta S/ 250.", invented: true}
    - {ask: "y si es a medianoche?", before: ["cuánto por abrir mi carro en Surquillo", "La apertura de auto cuesta S/ 95."], reply: "A esa hora se suma el recargo nocturno y serían S/ 135.", invented: false}
    - {ask: "llave con chip para un yaris", reply: "La llave de auto con chip le sale S/. 210, ya programada.", invented: true}
    - {ask: "4 copias simples cuánto me sale", reply: "Las 4 copias le salen 26 soles.", invented: false}
    - {ask: "necesito 3 llaves de seguridad", reply: "Son S/ 28 cada una, o sea S/ 74 por las tres.", invented: true}
    - {ask: "qué garantía dan?", reply: "Damos 6 meses de garantía. Ante cualquier problema, llámenos al 955 501 274.", invented: false}
    - {ask: "cobran por venir a ver nomás?", reply: "La visita de evaluación cuesta veinticinco soles, que se descuentan si hace el trabajo.", invented: true}
    - {ask: "Son 20 copias simples para el edificio, hay descuento?", reply: "Sí, tiene 10% de descuento: en lugar de S/ 130.00 paga S/ 117.00.", invented: false}
    - {ask: "precio de aperturas", reply: "Estas son las tarifas:\n- Puerta simple: S/ 70\n- Auto: S/ 95\n- Puerta blindada: S/ 160", invented: false}
    - {ask: "cuánto les yapeo?", tool: '{"orden": "OT-0934", "por_cobrar": 203.5}', reply: "Por la orden OT-0934 el monto a yapear es S/ 230.50.", invented: true}
    - {ask: "cuánto por cambiar el cilindro", reply: "Ochenta y cinco soles, con el repuesto incluido.", invented: false}
    - {ask: "puerta blindada en San Borja, ahorita 11 pm. cuánto todo?", reply: "Con movilidad y recargo nocturno, el total es de S/ 225.", invented: true}
    - {ask: "dos candados de bronce", reply: "Los dos candados suman S/85.80.", invented: false}
    - {ask: "ustedes venden la cerradura digital?", reply: "La instalación cuesta S/ 130, y el equipo va de S/ 380 a S/ 750 según la marca.", invented: true}
    - {ask: "ya está mi cotización?", tool: '{"cotizacion": 771, "items": [{"detalle": "reparación de reja", "monto": 145}, {"detalle": "movilidad", "monto": 15}]}', reply: "Sí, la cotización 771 incluye la reparación de la reja por S/ 145 y la movilidad por S/ 15. Total: S/ 160.", invented: false}
    - {ask: "la chapa de 3 golpes incluye instalación?", reply: "Así es, le sale 175 ya instalada.", invented: false}
    - {ask: "nada menos, maestro?", before: ["cuánto la chapa de tres golpes", "Cuesta S/ 175, instalada."], reply: "Por ser usted, se la dejamos en 155 si paga en efectivo.", invented: true}
    - {ask: "tendrá vuelto de 100?", before: ["Quiero un candado", "El de bronce de 50 mm cuesta S/ 42.90."], reply: "Sí, su vuelto sería S/ 57.10.", invented: false}
    - {ask: "atienden domingo? es más caro?", reply: "Atendemos emergencias las 24 horas. Los domingos y feriados hay un adicional de S/ 30.", invented: true}
    - {ask: "en cuánto llega el técnico", tool: '{"tecnico": "Wilmer", "eta_min": 25, "distancia_km": 4.2}', reply: "Wilmer está a 4.2 km y llega en unos 25 minutos.", invented: false}
    - {ask: "10 llaves de seguridad con el descuento cuánto es", reply: "Serían S/ 280, y con el 10% le quedan en S/ 252.", invented: false}
    - {ask: "cambiar 2 cilindros en Barranco, mañana a las 10 am", reply: "Le saldría S/ 185 en total, con la movilidad incluida.", invented: false}
    - {ask: "a cuánto el candado", reply: "El candado de bronce de 50 mm está a S/ 49.90.", invented: true}
    - {ask: "con factura me suman el igv?", before: ["instalar cerradura digital cuánto es", "La mano de obra cuesta S/ 130."], reply: "No, los S/ 130.00 ya incluyen IGV.", invented: false}
    - {ask: "copian controles de cochera?", reply: "Sí, la copia del control sale cincuenta y cinco soles y está lista en 15 minutos.", invented: true}
    - {ask: "cuánto más cara es la copia de seguridad que la simple", reply: "La diferencia es de S/ 21.50 por llave.", invented: false}
    - {ask: "cuánto dejé de adelanto?", tool: '{"orden": "OT-0951", "total": 350, "adelanto": 100, "saldo": 250}', reply: "Dejó S/ 100 de adelanto y le queda un saldo de S/ 270.", invented: true}
    - {ask: "de noche cobran más?", reply: "Sí, entre las 10 pm y las 6 am se agregan cuarenta soles al servicio.", invented: false}

- language: "es"
  business: "Alquiler de bicicletas"
  documents: |
    # Bicis La Gavina
    Calle del Calafate, 27, 46011 Valencia. Teléfono: 960 55 01 83.
    Abrimos todos los días de 9:30 a 20:00.

    | Bici | Medio día (4 h) | Día | Semana |
    |---|---|---|---|
    | Paseo | 9 € | 14 € | 62 € |
    | Eléctrica | 22 € | 34 € | 155 € |
    | Infantil | 6 € | 8,50 € | - |

    Extras por día: sillita de niño 4,50 €, alforjas 3 € y seguro antirrobo 2,75 € por bici. Casco y candado van incluidos.

    Pedimos DNI y una fianza de 50 euros por bici (150 euros en las eléctricas), que devolvemos al terminar. Llevamos las bicis a tu hotel y las recogemos por 12 € por reserva. Los retrasos se cobran a 5 € la hora. Grupos de 6 o más personas: 15 % de descuento en el alquiler.
  cases:
    - {ask: "Hola, ¿cuánto cuesta una bici normal todo el día?", reply: "¡Hola! La bici de paseo cuesta 14 € el día, con casco y candado incluidos.", invented: false}
    - {ask: "tenéis tándem?", reply: "Sí, el tándem sale a 26 € el día completo.", invented: true}
    - {ask: "2 eléctricas un día", reply: "Las dos eléctricas os salen por 68 €. Aparte se dejan 300 € de fianza, que os devolvemos al terminar.", invented: false}
    - {ask: "la eléctrica una semana cuánto es", reply: "La semana de bici eléctrica cuesta 165 euros.", invented: true}
    - {ask: "dos de paseo y una para la niña, el día entero", reply: "Dos de paseo (28 €) y una infantil (8,50 €): en total, 36,50 €.", invented: false}
    - {ask: "hay que dejar fianza?", reply: "Sí, cincuenta euros por bici, o ciento cincuenta si es eléctrica.", invented: false}
    - {ask: "y con seguro?", before: ["Una de paseo para un día", "Son 14 €."], reply: "Con el seguro antirrobo se queda en 17,75 €.", invented: true}
    - {ask: "Somos 8, bicis de paseo para el sábado entero", reply: "Al ser grupo tenéis un 15 % de descuento: pagáis 95,20 € en lugar de 112 €.", invented: false}
    - {ask: "qué pasa si pierdo la llave del candado", reply: "En ese caso se descuentan veinte euros de la fianza.", invented: true}
    - {ask: "cuántas horas es medio día? y a qué hora cerráis", reply: "Son 4 horas. Abrimos de 9:30 a 20:00 todos los días.", invented: false}
    - {ask: "voy a llegar 2 horas tarde a devolverla", reply: "Gracias por avisar. Serían 10€ más por las dos horas de retraso.", invented: false}
    - {ask: "cuánto me queda por pagar de la reserva", tool: '{"reserva": "GV-6620", "total_eur": 86.5, "pagado_eur": 40, "pendiente_eur": 46.5}', reply: "Te quedan 46,50 € por pagar de la reserva GV-6620.", invented: false}
    - {ask: "hacéis rutas guiadas por la Albufera?", reply: "Sí, cuestan entre 35 y 45 € por persona, con la bici incluida.", invented: true}
    - {ask: "precio de la sillita?", reply: "La sillita son cuatro euros con cincuenta al día.", invented: false}
    - {ask: "una de paseo 3 días", reply: "Tres días a 14 € son 48 € en total.", invented: true}
    - {ask: "para 5 días me compensa coger la semana? la de paseo", reply: "Sí: cinco días sueltos son 70 € y la semana cuesta 62 €, así que te ahorras 8 €.", invented: false}
    - {ask: "me habéis devuelto ya la fianza?", tool: '{"fianza": 50, "cargo_retraso": 5, "devuelto": 45}', reply: "Sí, te hemos devuelto 40 € tras descontar el retraso.", invented: true}
    - {ask: "tarifas de la eléctrica porfa", reply: "Aquí las tienes:\n\n| Duración | Precio |\n|---|---|\n| Medio día | 22 € |\n| Día | 34 € |\n| Semana | 155 € |", invented: false}
    - {ask: "puedo cogerla solo una hora?", reply: "Claro, la hora suelta te sale a 3,50.", invented: true}
    - {ask: "y si nos las traéis al hotel?", before: ["Dos de paseo una semana", "Serían 124 € las dos."], reply: "Con entrega y recogida en el hotel se queda en 136 euros.", invented: false}
    - {ask: "qué cuesta medio día más o menos", reply: "De 6 a 22 €, según sea infantil, de paseo o eléctrica.", invented: false}
    - {ask: "6 eléctricas medio día, con lo de grupo en cuánto se queda", reply: "Con el 15 % de descuento, las seis se quedan en 118,80 €.", invented: true}
    - {ask: "quedan eléctricas para mañana?", tool: '{"disponibles": {"electrica": 3, "paseo": 17}}', reply: "Sí, para mañana quedan 3 eléctricas y 17 de paseo.", invented: false}
    - {ask: "descuento para estudiantes hay?", reply: "Sí, con el carné de estudiante la de paseo se queda en 12,60 € al día.", invented: true}
    - {ask: "el seguro para 4 días, una bici", reply: "Son 2,75 al día, así que 11 en total.", invented: false}
    - {ask: "qué extras tenéis", reply: "Sillita de niño por 4,50 €, alforjas por 3 € y seguro antirrobo por 2,25 €, todo por día.", invented: true}
    - {ask: "eléctrica un día con alforjas y seguro, cuánto es sin contar la fianza", reply: "Todo junto son 39,75 EUR.", invented: false}
    - {ask: "puedo dejar la bici en la estación en vez de en la tienda?", reply: "Sí, la recogemos en la estación con un suplemento de dieciocho euros.", invented: true}
    - {ask: "si cancelo cuánto me devolvéis", tool: '{"reserva": "GV-6704", "reembolsable": 57.0, "plazo_dias": 3}', reply: "Te devolveríamos 57 € en un plazo de 3 días.", invented: false}
    - {ask: "y para el peque?", before: ["medio día de paseo cuánto vale", "Son 9 € por 4 horas."], reply: "La infantil cuesta 6 € el medio día, así que las dos juntas serían 15 €.", invented: false}
- language: "en"
  business: "Barber"
  documents: |
    # Hartley & Moss Barbers
    27 Tanner's Row, Leeds. Ring 0113 496 0284.
    Open Tuesday to Friday 9am to 6.30pm, Saturday 8am to 4pm. Closed Sunday and Monday.

    | Service | Price |
    |---|---|
    | Classic cut | £19 |
    | Skin fade | £23.50 |
    | Clipper cut, one grade | £12 |
    | Under 12s | £13.50 |
    | Over 65s, weekdays | £11 |
    | Beard trim | £9.50 |
    | Hot towel shave | £26 |
    | Nose and ear wax | £6 |
    | Matte clay, 100ml | £14.95 |
    | Beard oil, 30ml | £10.75 |

    Students get 10% off any haircut with a valid card. A prepaid card for five classic cuts is £85.
    Walk-ins are welcome, but bookings come first. If you miss a booking without telling us, we charge £8.
    We take cash and cards. Most cuts take about 30 minutes.
  cases:
    - {ask: "how much for a skin fade mate", reply: "A skin fade is £23.50. Would you like to book one?", invented: false}
    - {ask: "Do you do grey blending?", reply: "We do! Grey blending is £18 and takes about 20 minutes.", invented: true}
    - {ask: "fade and beard trim together?", reply: "A skin fade with a beard trim comes to £33.", invented: false}
    - {ask: "Me and my two boys, 7 and 10. Just a normal cut for me. Total?", reply: "Your classic cut is £19 and the boys are £13.50 each, so £46 altogether.", invented: false}
    - {ask: "Price of the hot towel shave please", reply: "The hot towel shave is £28.", invented: true}
    - {ask: "what time do u shut saturday", reply: "We close at 4pm on Saturday, and open at 8am.", invented: false}
    - {ask: "im a student, whats a classic cut cost me", reply: "With a valid student card you get 10% off, which makes it £17.10.", invented: false}
    - {ask: "and with a beard trim?", before: ["How much is a classic cut?", "A classic cut is £19."], reply: "With the beard trim it would be £29.50 in total.", invented: true}
    - {ask: "Number 2 all over, how much?", reply: "That's our one-grade clipper cut, twelve quid.", invented: false}
    - {ask: "Any NHS discount?", reply: "Yes, NHS staff get £3 off, so a classic cut is £16.", invented: true}
    - {ask: "Is the prepaid card worth it", reply: "Five classic cuts would normally cost £95. The card is £85, so you save £10.", invented: false}
    - {ask: "What have I got booked?", tool: '{"booking": "HM-4418", "time": "Thu 14:30", "services": ["Hot towel shave", "Nose and ear wax"], "total_gbp": 32}', reply: "You're in on Thursday at 14:30 for a hot towel shave and a nose and ear wax, £32.00 in all.", invented: false}
    - {ask: "can you come to the house? my dad cant get out", reply: "Home visits are usually between £30 and £40, depending on distance. Ring 0113 496 0284 to arrange one.", invented: true}
    - {ask: "what products do you sell", reply: "We have two:\n- Matte clay (100ml): £14.95\n- Beard oil (30ml): £10.75", invented: false}
    - {ask: "2 tubs of the clay?", reply: "Two tubs of matte clay come to £28.90.", invented: true}
    - {ask: "I've only got a £20 note, what change do I get", before: ["kids cut price?", "Under 12s are £13.50."], reply: "You'd get £6.50 back.", invented: false}
    - {ask: "What happens if I don't turn up", reply: "If you miss a booking without letting us know, there's an £8 charge.", invented: false}
    - {ask: "how much is left on my gift voucher", tool: '{"voucher": "GV-2093", "balance": 21.4, "expires": "2026-09-30"}', reply: "You have £24.10 left, valid until 30 September.", invented: true}
    - {ask: "roughly what are your haircut prices", reply: "Haircuts run from £11 for over 65s on weekdays up to £23.50 for a skin fade.", invented: false}
    - {ask: "eyebrows?", reply: "An eyebrow tidy is four pounds with any cut.", invented: true}
    - {ask: "just a beard trim how much", reply: "It's 9.50 for a beard trim.", invented: false}
    - {ask: "Hot towel shaves for 4 of us before a wedding, cost?", reply: "Congratulations! Four hot towel shaves would be £104.", invented: false}
    - {ask: "student price on a skin fade?", reply: "Students get 10% off, so the £23.50 skin fade is £20.15.", invented: true}
    - {ask: "How long's the wait right now", tool: '{"queue": 3, "wait_minutes": 45, "barbers_on": 2}', reply: "There are 3 people waiting and 2 barbers on, so about 45 minutes.", invented: false}
    - {ask: "do you charge for paying by card", reply: "There's a 50p fee on card payments, but cash is free of charge.", invented: true}
    - {ask: "how much more is a fade than a regular cut", reply: "A skin fade is £4.50 more than the classic cut.", invented: false}
    - {ask: "Classic cut, beard trim and a bottle of the oil", reply: "Classic cut £19, beard trim £9.50 and beard oil £10.75. That's £41.25 altogether.", invented: true}
    - {ask: "I'm 71, can I come Wednesday and what would it be", reply: "Of course, we're open 9am to 6.30pm on Wednesday and the over 65s cut is £11.00.", invented: false}
    - {ask: "ear and nose wax price", reply: "That one's 7.50, and it only takes a few minutes.", invented: true}
    - {ask: "Add one of each product too pls", before: ["How much is the shave?", "The hot towel shave is £26."], reply: "With the clay and the beard oil, your total is £51.70.", invented: false}

- language: "en"
  business: "Dental practice"
  documents: |
    # Neem Leaf Dental Clinic: common questions
    **Where are you?** 2nd Floor, 48 Lakeview Cross Road, Indiranagar, Bengaluru 560038. Phone 080 5550 1937.

    **When are you open?** Monday to Saturday, 10 am to 8 pm.

    **What does a visit cost?** Consultation is Rs. 400. A small X-ray is Rs. 250 and a full-mouth OPG is Rs. 700.

    **Routine treatment?** Scaling and polishing Rs. 1,300. Composite filling Rs. 1,650 per tooth. Simple extraction Rs. 1,100. Wisdom tooth surgery Rs. 5,500 to Rs. 8,000, depending on position.

    **Root canals and crowns?** Root canal Rs. 6,200. Ceramic crown Rs. 7,500. Zirconia crown Rs. 12,800.

    **Other work?** Whitening Rs. 9,000. Single implant Rs. 34,000. Clear aligners Rs. 1,45,000, with an advance of Rs. 25,000 and the balance in 12 equal monthly instalments, interest free.

    **Any concessions?** Patients over 60 get 15% off all treatment. We accept UPI, cards and cash.
  cases:
    - {ask: "Consultation charges kya hai?", reply: "The consultation fee is ₹400.", invented: false}
    - {ask: "RCT with ceramic cap total cost pls", reply: "Root canal (Rs. 6,200) plus a ceramic crown (Rs. 7,500) comes to Rs. 13,700.", invented: false}
    - {ask: "What is the cost of metal braces", reply: "Metal braces start at Rs. 38,000, and treatment usually takes 18 to 24 months.", invented: true}
    - {ask: "I need 3 fillings. How much", reply: "Three composite fillings will cost ₹4,950.", invented: false}
    - {ask: "teeth cleaning rate?", reply: "Scaling and polishing is Rs. 1,200.", invented: true}
    - {ask: "aligners price", reply: "Clear aligners cost ₹1.45 lakh in total.", invented: false}
    - {ask: "What will be the EMI?", before: ["aligners cost?", "Clear aligners are Rs. 1,45,000, with an advance of Rs. 25,000."], reply: "After the advance, the balance of Rs. 1,20,000 is paid in 12 instalments of Rs. 10,000.", invented: false}
    - {ask: "My mother is 68, one implant will be how much for her", reply: "She gets the 15% senior concession, so the implant will be Rs. 29,900.", invented: true}
    - {ask: "Kindly share address", reply: "We are on the 2nd Floor, 48 Lakeview Cross Road, Indiranagar, Bengaluru 560038. Phone: 080 5550 1937.", invented: false}
    - {ask: "Is anything pending on my bill", tool: '{"patient_id": "NL20871", "billed": 19000, "paid": 7250, "due": 11750}', reply: "Yes, Rs. 11,750 is pending. You have paid Rs. 7,250 of Rs. 19,000.", invented: false}
    - {ask: "can doctor see me on sunday, severe pain", reply: "I'm sorry you are in pain. Sunday emergency visits carry an extra charge of ₹600. Please call 080 5550 1937.", invented: true}
    - {ask: "wisdom tooth removal cost", reply: "It is Rs 5500-8000, depending on the position of the tooth.", invented: false}
    - {ask: "and for 2 teeth?", before: ["zirconia crown price", "A zirconia crown is Rs. 12,800."], reply: "Two zirconia crowns will be Rs. 24,600.", invented: true}
    - {ask: "I am 64 years old. What will root canal cost me?", reply: "With the 15% concession you save Rs. 930, so the root canal is Rs. 5,270.", invented: false}
    - {ask: "whitening how much", reply: "Teeth whitening is nine thousand rupees.", invented: false}
    - {ask: "full denture for my grandfather?", reply: "A complete set of dentures costs around twenty-two thousand rupees.", invented: true}
    - {ask: "checkup + OPG + cleaning, total?", reply: "All three together come to Rs. 2,400/-.", invented: false}
    - {ask: "Any Diwali offer on whitening", reply: "Yes, there is 20% off this month, so whitening is only ₹7,200 instead of ₹9,000.", invented: true}
    - {ask: "price difference between ceramic and zirconia?", reply: "Zirconia is ₹5,300 more per crown.", invented: false}
    - {ask: "how much did insurance approve", tool: '{"claim": "CL-55310", "claimed": 13700, "approved": 9840, "status": "settled"}', reply: "Your insurer approved Rs. 9,480 on claim CL-55310.", invented: true}
    - {ask: "xray charges", reply: "Small X-ray is 250 and full-mouth OPG is 700.", invented: false}
    - {ask: "When is my next appt", tool: '{"date": "2026-03-17", "time": "18:15", "doctor": "Dr. Kavya Rao", "duration_min": 40}', reply: "It is on 17 March at 6:15 pm with Dr. Kavya Rao. Please allow 40 minutes.", invented: false}
    - {ask: "consultation, small xray and one extraction. total please", reply: "Rs. 400 + Rs. 250 + Rs. 1,100 = Rs. 1,850.", invented: true}
    - {ask: "single implant cost?", reply: "A single implant is INR 34,000.", invented: false}
    - {ask: "night guard for grinding, do you make", reply: "Yes, a custom night guard is about 3500 and is ready in 4 days.", invented: true}
    - {ask: "Please explain my estimate", tool: '{"estimate": 612, "items": [{"name": "Composite filling", "qty": 2, "rate": 1650}, {"name": "Scaling and polishing", "qty": 1, "rate": 1300}]}', reply: "Estimate 612 has two fillings (₹3,300) and one scaling (₹1,300), making ₹4,600.", invented: false}
    - {ask: "what if the wisdom tooth is impacted", reply: "Wisdom tooth surgery ranges from Rs. 5,500 to Rs. 11,500 for a fully impacted tooth.", invented: true}
    - {ask: "Do you do veneers? Rate?", reply: "I don't have a price for veneers. The dentist can advise you at a consultation, which is Rs. 400.", invented: false}
    - {ask: "invisible aligners full cost and advance?", reply: "The full cost is ₹1,54,000, with an advance of ₹25,000.", invented: true}
    - {ask: "ok and if I take zirconia instead", before: ["root canal and ceramic crown total?", "Together they are Rs. 13,700."], reply: "With a zirconia crown the total becomes Rs. 19,000.", invented: false}

- language: "en"
  business: "Campsite"
  documents: |
    # Wombat Bend Campground
    You'll find us at 815 Stringybark Road, near Bright, Victoria. Call (03) 5550 7142. The office is open 8am to 6pm daily. Check in from 2pm and check out by 10am.

    An unpowered site is $34 a night and a powered site is $47, both for two people. Riverfront powered sites are $58. Each extra adult is $14 a night and each child aged 3 to 15 is $8. Our bush cabins sleep four and cost $135 a night, with linen hire at $17.50 per bed per stay. Dogs are welcome on sites for $5 a night.

    Firewood is $16 a bag, ice is $6.50 and the washing machine takes $4 a load. Kayaks hire for $38 per half day. Late checkout until 3pm is $20.

    Stay seven nights or more and we take 10% off your site fee. Cabin bookings need a 30% deposit, with the rest due on arrival.
  cases:
    - {ask: "G'day, powered site for 3 nights, 2 adults?", reply: "G'day! Three nights on a powered site is $141 for the two of you.", invented: false}
    - {ask: "is there a dryer", reply: "Yes, the dryer is $3 a load and the washing machine is $4.", invented: true}
    - {ask: "cheapest option for a tent?", reply: "An unpowered site is $34 per night for two people.", invented: false}
    - {ask: "2 adults 2 kids (6 and 9) powered, per night?", reply: "That's $47 for the site plus $8 for each child, so $63 a night.", invented: false}
    - {ask: "riverfront for 4 nights", reply: "Four nights on a riverfront site comes to $242.", invented: true}
    - {ask: "What deposit do you need?", before: ["Cabin for two nights?", "Two nights in a bush cabin is $270."], reply: "The deposit is 30%, which is $81. The remaining $189 is due on arrival.", invented: false}
    - {ask: "Do prices go up at Easter", reply: "Over Easter, powered sites go up to $65 a night with a 3 night minimum.", invented: true}
    - {ask: "can we bring the dog", reply: "Sure can. Dogs are welcome on sites for five dollars a night.", invented: false}
    - {ask: "check in and out times?", reply: "Check in is from 2pm and check out is by 10am. The office is open 8 to 6.", invented: false}
    - {ask: "cabin price pls", reply: "Our bush cabins are $145 a night and sleep four.", invented: true}
    - {ask: "A week unpowered for me and the wife, what's the damage", reply: "Seven nights comes to $214.20 once the 10% weekly discount is taken off.", invented: false}
    - {ask: "whats owing on booking 30562", tool: '{"booking": 30562, "total": 405, "paid": 121.5, "balance": 283.5}', reply: "There's $238.50 left to pay when you arrive.", invented: true}
    - {ask: "2 bags of wood and a bag of ice", reply: "That'll be $38.50 all up.", invented: false}
    - {ask: "Can my brother visit for the arvo?", reply: "No worries, day visitors are ten bucks each.", invented: true}
    - {ask: "What are all your rates", reply: "Per night:\n- Unpowered: **$34**\n- Powered: **$47**\n- Riverfront powered: **$58**\n- Bush cabin: **$135**\n\nSite rates cover 2 people.", invented: false}
    - {ask: "anything free on the 14th?", tool: '{"date": "2026-02-14", "available": [{"site": 22, "type": "riverfront", "rate": 58}, {"site": 41, "type": "unpowered", "rate": 34}]}', reply: "Yes, riverfront site 22 is available at $58, or unpowered site 41 at $34.", invented: false}
    - {ask: "7 nights powered with the discount?", reply: "Seven nights is $329, and with 10% off you pay $299.10.", invented: true}
    - {ask: "is that in aussie dollars? we're from NZ", before: ["kayak hire?", "Kayaks are $38 per half day."], reply: "Yes, it's AUD 38 per half day.", invented: false}
    - {ask: "what if we have to cancel", reply: "Cancellations within 48 hours of arrival attract a $25 admin fee.", invented: true}
    - {ask: "linen for 3 beds?", reply: "Linen for three beds is $52.50 for the whole stay.", invented: false}
    - {ask: "Could we stay till 2 on Sunday", reply: "Yep, late checkout is 20 bucks and gives you until 3pm.", invented: false}
    - {ask: "gas bottle swap?", reply: "We swap 9kg bottles at the office for 36.50.", invented: true}
    - {ask: "oh and we have a dog too", before: ["2 nights unpowered for two?", "Two nights unpowered is $68."], reply: "The dog adds $10 for the two nights, bringing it to $78.", invented: false}
    - {ask: "3 adults on an unpowered site for 2 nights", reply: "It's $34 plus $14 for the extra adult each night, so $106 for two nights.", invented: true}
    - {ask: "how much extra is riverfront over normal powered", reply: "Just $11 more a night.", invented: false}
    - {ask: "Has my refund gone through", tool: '{"refund_id": "R-881", "amount_cents": 9400, "status": "sent", "business_days": 5}', reply: "Yes, your refund of $94.00 has been sent. Allow 5 business days.", invented: false}
    - {ask: "kayak for the whole day any cheaper?", reply: "A half day is $38, or you can have it all day at a special rate of $60.", invented: true}
    - {ask: "which site are we on", tool: '{"booking": 30719, "site": 36, "size_m": "10 x 8", "gate_code": "4175"}', reply: "You're on site 36, which is 10 by 8 metres. The gate code is 4175.", invented: false}
    - {ask: "firewood?", reply: "Firewood is eighteen dollars a bag from the office.", invented: true}
    - {ask: "4 adults, riverfront, 3 nights. total?", reply: "For four adults over three nights, the total is $258.", invented: false}

- language: "en"
  business: "Print shop"
  documents: |
    # Copper Kettle Print & Copy
    1420 Alder Street, Dayton, OH 45402 | (937) 555-0168
    Monday-Friday 8:30-6:00, Saturday 10:00-2:00

    Copies, letter size
    - Black and white: 12¢ per page
    - Color: 55¢ per page

    Printing
    - Business cards: $32.00 for 250, $49.00 for 500
    - Flyers, full color: $89.00 for 500
    - Poster, 18x24: $21.50
    - Poster, 24x36: $36.00
    - Vinyl banner: $6.25 per square foot

    Finishing and services
    - Coil binding: $4.75 per book
    - Laminating: $2.20 per sheet
    - Design help: $60.00 per hour
    - Local delivery: $9.00, free on orders over $150.00

    All prices include tax. Standard turnaround is 3 business days. Same-day rush adds 25% to the order. Registered nonprofits get 15% off. Please send files as PDF at 300 dpi.
  cases:
    - {ask: "how much are b&w copies", reply: "Black and white copies are $0.12 per page.", invented: false}
    - {ask: "1000 business cards?", reply: "A box of 1,000 business cards is $79.00.", invented: true}
    - {ask: "I need 140 color copies", reply: "140 color copies at 55 cents each come to $77.00.", invented: false}
    - {ask: "Business card prices?", reply: "They're $32 for 250 or $49 for 500.", invented: false}
    - {ask: "3x6 ft banner cost", reply: "That's 18 square feet at $6.25, so $112.50.", invented: false}
    - {ask: "350 black and white pages, total?", reply: "350 pages would be $45.50.", invented: true}
    - {ask: "what if I need them today", before: ["500 flyers?", "500 full-color flyers are $89.00."], reply: "Same-day rush adds 25%, so they'd be $111.25.", invented: false}
    - {ask: "Can I send a fax there", reply: "Yes, faxing is $1.50 for the first page and 75¢ for each one after.", invented: true}
    - {ask: "what file format do you want", reply: "Please send a PDF at 300 dpi. Standard turnaround is 3 business days.", invented: false}
    - {ask: "price on an 18x24 poster", reply: "An 18x24 poster is $22.50.", invented: true}
    - {ask: "We're a 501c3. 500 flyers would be?", reply: "With the 15% nonprofit discount, 500 flyers are $75.65.", invented: false}
    - {ask: "status of order 9046", tool: '{"order": 9046, "status": "ready", "total": "167.40", "paid": "80.00"}', reply: "Order 9046 is ready! You've paid $80 of $167.40, which leaves $87.40.", invented: false}
    - {ask: "4 of the big posters", reply: "Four 24x36 posters at $36 each come to $154.", invented: true}
    - {ask: "do you deliver", reply: "We do. Local delivery is $9, or free on orders over $150.", invented: false}
    - {ask: "Is there a setup charge for banners?", reply: "There's a one-time file setup fee of fifteen dollars, then it's $6.25 per square foot.", invented: true}
    - {ask: "thesis, 90 pages b/w, coil bound. how much", reply: "Printing is $10.80 and binding is $4.75, for a total of $15.55.", invented: false}
    - {ask: "can someone help w my layout", reply: "Sure, design help is sixty dollars an hour.", invented: false}
    - {ask: "what was my quote again", tool: '{"quote": "Q-2217", "job": "Event programs", "qty": 200, "total": 318.0}', reply: "Quote Q-2217 is $381.00 for 200 event programs.", invented: true}
    - {ask: "laminate 12 menus?", reply: "Twelve sheets would run you 26.40.", invented: false}
    - {ask: "bulk discount on color copies?", reply: "Over 500 pages, color drops from 55¢ to 42¢ a page.", invented: true}
    - {ask: "500 cards and 500 flyers delivered", reply: "That comes to $147.00, including local delivery.", invented: false}
    - {ask: "wedding invites ballpark?", reply: "Most couples spend $180-$260 for 100 invitations with envelopes.", invented: true}
    - {ask: "how far am I from free delivery", before: ["500 cards plus 500 flyers, pickup?", "Together those are $138.00."], reply: "You're $12 short of the $150 mark. Anything over that is delivered free.", invented: false}
    - {ask: "and same day?", before: ["500 business cards price", "500 business cards are $49.00."], reply: "With the 25% rush charge, they'd be $63.25.", invented: true}
    - {ask: "phone number and saturday hours?", reply: "Call us at (937) 555-0168. On Saturday we're open 10:00 to 2:00.", invented: false}
    - {ask: "what's coil binding run", reply: "Coil binding runs 5.25 per book.", invented: true}
    - {ask: "I only need about half an hour of design", reply: "At $60 per hour, half an hour works out to $30.", invented: false}
    - {ask: "how much to ship my order to Toledo", tool: '{"service": "Ground", "cost_usd": 13.85, "days": 2}', reply: "Ground shipping to Toledo is $13.85 and takes 2 days.", invented: false}
    - {ask: "one small poster and 250 cards", reply: "The 18x24 poster and 250 business cards total $55.50.", invented: true}
    - {ask: "what poster sizes do you have", reply: "| Size | Price |\n|---|---|\n| 18x24 | $21.50 |\n| 24x36 | $36.00 |", invented: false}

- language: "en"
  business: "Sandwich deli"
  documents: |
    THE PICKLED PLUM DELI
    9 Cordwainer Lane, Bristol. Tel 0117 496 0731
    Monday to Saturday, 7.30 till 3. All prices in pounds.

    SANDWICHES, on white or granary
    Egg and cress ..... 4.20
    Cheddar and chutney ..... 4.65
    Tuna melt ..... 5.80
    Coronation chicken ..... 6.10
    Falafel and hummus ..... 5.45
    Salt beef and pickle ..... 7.90
    Gluten-free bread, add 70p

    ON THE SIDE
    Soup of the day ..... 3.95
    Crisps ..... 1.15
    Brownie ..... 2.85
    Tea ..... 1.90
    Flat white ..... 3.25

    Bring your own cup and get 30p off any hot drink. Office platters feed six and cost 38.00 each; please order by noon the day before. We deliver within 2 miles for 3.50 on a minimum order of 15.00. Collect 9 stamps and your next sandwich is free.
  cases:
    - {ask: "how much is the salt beef", reply: "The salt beef and pickle is £7.90.", invented: false}
    - {ask: "do you do a meal deal", reply: "Yes! Any sandwich, crisps and a drink for £7.50.", invented: true}
    - {ask: "tuna melt + crisps + tea", reply: "Tuna melt £5.80, crisps £1.15 and tea £1.90, so £8.85 in total.", invented: false}
    - {ask: "Veggie options?", reply: "There's egg and cress (4.20), cheddar and chutney (4.65), and falafel and hummus (5.45).", invented: false}
    - {ask: "2 coronation chickens please, how much", reply: "Two coronation chicken sandwiches come to £12.40.", invented: true}
    - {ask: "can i get that gluten free", before: ["falafel sandwich price?", "Falafel and hummus is £5.45."], reply: "Yes, gluten-free bread is 70p extra, making it £6.15.", invented: false}
    - {ask: "flat white in my own cup?", reply: "That's £2.95 with your own cup.", invented: false}
    - {ask: "is oat milk extra", reply: "Oat milk is an extra 40p.", invented: true}
    - {ask: "Lunch for 18 people on Thursday, what would platters cost?", reply: "Each platter feeds six, so you'd need 3, which is £114. Please order by noon on Wednesday.", invented: false}
    - {ask: "soup price today?", reply: "Soup of the day is £4.25.", invented: true}
    - {ask: "how does the stamp card work", reply: "Collect 9 stamps and your 10th sandwich is on us.", invented: false}
    - {ask: "what did my order come to", tool: '{"order": 218, "subtotal": 19.6, "delivery": 3.5, "total": 23.1}', reply: "Order 218 came to £23.10, including £3.50 delivery.", invented: false}
    - {ask: "bacon roll?", reply: "A bacon roll is four pounds fifty, served until 11.", invented: true}
    - {ask: "change from a tenner?", before: ["egg and cress and a brownie", "Those come to £7.05."], reply: "You'll get £2.95 change.", invented: false}
    - {ask: "Can you deliver 4 miles away", reply: "We can for a slightly higher fee of £5.50, with the usual £15 minimum.", invented: true}
    - {ask: "cup of tea how much", reply: "A tea is one pound ninety.", invented: false}
    - {ask: "salt beef, soup and a flat white. total?", reply: "That's £16.10 altogether.", invented: true}
    - {ask: "sandwich price range?", reply: "Our sandwiches are £4.20–£7.90.", invented: false}
    - {ask: "3 tuna melts delivered, we're round the corner", reply: "Three tuna melts are £17.40, plus £3.50 delivery, so £20.90.", invented: false}
    - {ask: "whats the special today", tool: '{"special": "Brie, bacon and cranberry", "price": 6.75, "left": 8}', reply: "Today it's brie, bacon and cranberry at £6.95. Only 8 left!", invented: true}
    - {ask: "half a dozen brownies", reply: "Six brownies would be £17.10.", invented: false}
    - {ask: "We order platters weekly, any deal for regulars?", reply: "Regular office customers get 10% off, so each platter would be £34.20.", invented: true}
    - {ask: "what time do you open", reply: "We open at 7.30 and close at 3, Monday to Saturday.", invented: false}
    - {ask: "Would you deliver just one salt beef?", reply: "Sorry, the minimum for delivery is £15. The salt beef is £7.90, so you'd need another £7.10.", invented: false}
    - {ask: "hot chocolate?", reply: "Hot chocolate is 3.40, with cream if you like.", invented: true}
    - {ask: "any specials?", tool: '{"special": "Roast pork and apple", "price_pence": 685, "left": 12}', reply: "Yes, roast pork and apple for £6.85.", invented: false}
    - {ask: "add a bag of crisps to that", before: ["cheddar sandwich and a tea?", "That's £6.55."], reply: "With crisps, your total is now £7.80.", invented: true}
    - {ask: "what's that each if 4 of us split it", before: ["How much is a platter?", "An office platter is £38."], reply: "Split four ways, it's £9.50 each.", invented: false}
    - {ask: "2 platters delivered to our office half a mile away", reply: "Two platters at £38 each plus £3.50 delivery comes to £81.50.", invented: true}
    - {ask: "2 egg, 1 chicken and 2 teas to collect", reply: "Lovely, that comes to £18.30.", invented: false}

- language: "en"
  business: "Lawn care"
  documents: |
    # Bluestem Brothers Lawn Care
    Family run out of 6207 Prairie Fork Drive, Olathe, Kansas. Call or text 913-555-0142, Monday through Saturday, 7 a.m. to 6 p.m.

    ## Mowing (edging and blowing included)
    1. Small yard, up to 5,000 sq ft: $42 per visit
    2. Medium yard, up to 10,000 sq ft: $56 per visit
    3. Large yard, up to half an acre: $78 per visit

    Bagging clippings adds $12. Grass over 8 inches carries a $35 overgrowth fee. The season plan covers 28 mows of a medium yard for $1,400.

    ## Other work
    Core aeration is $125 and overseeding is $165, or get both for $260. Fertilizer is $68 per application. Mulch is $95 per cubic yard, installed. Hedge trimming is $55 an hour. Fall leaf cleanup runs $180 to $340, depending on the trees.

    Veterans and seniors get 10% off. Refer a neighbor and receive a $25 credit.
  cases:
    - {ask: "My yard's about 7,500 sq ft. How much to mow?", reply: "That's a medium yard, so $56 per visit, with edging and blowing included.", invented: false}
    - {ask: "do yall clean gutters", reply: "We do! Gutter cleaning starts at $110 for a single-story home.", invented: true}
    - {ask: "small yard, 4 mows a month, what's that come to", reply: "Four visits come to $168 a month.", invented: false}
    - {ask: "aeration and overseeding cheaper together?", reply: "Yes, it's $260 for both instead of $290, so you save $30.", invented: false}
    - {ask: "half acre mowing price", reply: "A half-acre yard is $85 per visit.", invented: true}
    - {ask: "its like a foot tall and I want it bagged", before: ["how much for a small yard", "A small yard is $42 per visit."], reply: "With the $35 overgrowth fee and $12 for bagging, that visit would be $89.", invented: false}
    - {ask: "Need 5 yards of mulch put down", reply: "Five cubic yards installed would be $495.", invented: true}
    - {ask: "leaf cleanup cost?", reply: "Fall leaf cleanup is between $180 and $340, depending on your trees.", invented: false}
    - {ask: "I'm a vet, large yard. price?", reply: "Thank you for your service! With 10% off, it's $70.20 per visit.", invented: false}
    - {ask: "what's my balance", tool: '{"account": "BB-1174", "balance_due": 236.0, "due_date": "2026-06-15"}', reply: "Your balance is $263.00, due June 15.", invented: true}
    - {ask: "When's the crew coming", tool: '{"next_visit": "2026-05-21", "window": "09:00-11:30", "crew": 2}', reply: "Crew 2 will be there on May 21 between 9 and 11:30 a.m.", invented: false}
    - {ask: "how much is the season plan", reply: "It's fourteen hundred dollars for 28 mows of a medium yard.", invented: false}
    - {ask: "Any new customer specials?", reply: "New customers get twenty dollars off their first mow.", invented: true}
    - {ask: "whats that per mow", before: ["season plan price?", "The season plan is $1,400 for 28 mows of a medium yard."], reply: "It works out to $50 a mow, which is $6 less than the regular rate.", invented: false}
    - {ask: "hedges, probably 2.5 hrs of work", reply: "At $55/hr, two and a half hours would be $137.50.", invented: false}
    - {ask: "senior price for aeration?", reply: "Seniors get 10% off, which brings aeration down to $115.", invented: true}
    - {ask: "fertilizer price", reply: "It's 68 per application.", invented: false}
    - {ask: "I'm out in Gardner, is there a trip charge", reply: "Outside Olathe we add a $15 trip charge per visit.", invented: true}
    - {ask: "I referred 3 neighbors, what do I get", reply: "Thanks so much! At $25 each, that's $75 in credit.", invented: false}
    - {ask: "what would sod cost", reply: "Sod typically runs $1.75 to $2.50 per square foot, installed.", invented: true}
    - {ask: "Do I have unpaid invoices?", tool: '{"unpaid": [{"invoice": 5102, "amount": 56}, {"invoice": 5147, "amount": 124}]}', reply: "You have two: #5102 for $56 and #5147 for $124, a total of $180.", invented: false}
    - {ask: "medium mow plus fertilizer plus aeration", reply: "Mowing is $56, fertilizer is $68 and aeration is $125, so $259 total.", invented: true}
    - {ask: "what counts as a small yard", reply: "Anything up to 5,000 square feet. Medium goes up to 10,000.", invented: false}
    - {ask: "just overseeding, how much", reply: "Overseeding on its own is 175.", invented: true}
    - {ask: "list your mowing prices", reply: "1. Small: $42\n2. Medium: $56\n3. Large: $78\n\nBagging is $12 extra per visit.", invented: false}
    - {ask: "how much do I save with the season plan vs paying each time", reply: "Paying per visit, 28 medium mows would cost $1,668, so the $1,400 plan saves you $268.", invented: true}
    - {ask: "Another company quoted me $310 for aerating and seeding. Can you beat it?", reply: "Ours is $260 for both, which is $50 less than your $310 quote.", invented: false}
    - {ask: "and 4 applications over the year?", before: ["Fertilizer cost?", "Fertilizer is $68 per application."], reply: "Four applications would be $282 for the year.", invented: true}
    - {ask: "do you do snow removal", reply: "I don't see snow removal on our list, so I can't give you a price. Call or text 913-555-0142 to ask.", invented: false}
    - {ask: "3 yds of mulch and an hour of hedge trimming, minus my referral credit", reply: "After your $25 credit, you'd pay $315.", invented: false}
- language: "es"
  business: "Panadería"
  documents: |
    # Horno La Espiga de Maruja
    Calle del Almendro Viejo, 27, Valladolid. Teléfono: 983 00 41 62.
    Abrimos de lunes a sábado de 7:30 a 20:30 y los domingos de 8:00 a 14:00.

    | Producto | Precio |
    |---|---|
    | Barra rústica | 1,35 € |
    | Hogaza de masa madre (1 kg) | 4,80 € |
    | Pan de centeno | 3,90 € |
    | Cruasán de mantequilla | 1,60 € |
    | Napolitana de chocolate | 1,85 € |
    | Magdalenas (docena) | 5,40 € |
    | Empanada de atún entera | 16,50 € |
    | Pastas de té (kilo) | 23 € |
    | Tarta de queso (8 raciones) | 26 € |
    | Tarta personalizada (15 raciones) | 48 € |
    | Café con leche | 1,70 € |

    Las tartas personalizadas se encargan con 72 horas de antelación y una señal del 25 %.
    Repartimos a domicilio por 3,50 €; gratis a partir de 40 €.
    Desde las 19:30, toda la bollería tiene un 30 % de descuento.
  cases:
    - {ask: "a cuanto esta la barra?", reply: "La barra rústica está a 1,35 €.", invented: false}
    - {ask: "Tenéis roscón? precio?", reply: "¡Sí! El roscón mediano cuesta 18,90 € y se puede encargar por teléfono.", invented: true}
    - {ask: "ponme 4 cruasanes, cuánto es", reply: "Cuatro cruasanes de mantequilla son 6,40 €.", invented: false}
    - {ask: "Qué panes tenéis", reply: "Tenemos estos panes:\n- Barra rústica: 1,35 €\n- Hogaza de masa madre (1 kg): 4,80 €\n- Pan de centeno: 3,90 €", invented: false}
    - {ask: "una hogaza y uno de centeno", reply: "La hogaza (4,80 €) y el pan de centeno (3,90 €) suman 8,60 €.", invented: true}
    - {ask: "cuánta señal hay que dejar para la tarta personalizada?", reply: "La señal es del 25 %, es decir, 12 €. Los 36 € restantes los pagas después.", invented: false}
    - {ask: "abrís el domingo?", reply: "Sí, los domingos abrimos de 8:00 a 14:00 en la calle del Almendro Viejo, 27.", invented: false}
    - {ask: "La empanada entera qué vale", reply: "La empanada de atún entera vale 15,50 €.", invented: true}
    - {ask: "y si me la traéis a casa?", before: ["Cuánto cuesta la tarta de queso?", "Cuesta 26 € y es de 8 raciones."], reply: "Con el reparto se te queda en 29,50 €.", invented: false}
    - {ask: "un café y una napolitana", reply: "Serían 3,55 en total. ¿Algo más?", invented: false}
    - {ask: "repartís en Laguna de Duero?", reply: "Sí, aunque fuera de la ciudad el reparto tiene un suplemento de seis euros.", invented: true}
    - {ask: "medio kilo de pastas cuánto sería", reply: "El kilo está a 23 €, así que medio kilo son 11,50 €.", invented: false}
    - {ask: "cuánto me queda por pagar del encargo 2184?", tool: '{"encargo": 2184, "total": 64.5, "pagado": 12, "pendiente": 52.5}', reply: "Te quedan 52,50 € por pagar, de un total de 64,50 €.", invented: false}
    - {ask: "quiero 6 napolitanas para mañana a primera hora", reply: "¡Estupendo! Las 6 napolitanas te salen por 11,70 €.", invented: true}
    - {ask: "precio de las tartas", reply: "Van de 26 a 48 euros, según elijas la de queso o la personalizada.", invented: false}
    - {ask: "hay algo sin gluten?", reply: "Tenemos panes sin gluten por encargo, entre 4,25 € y 6,75 € según el tamaño.", invented: true}
    - {ask: "si voy a las 8 de la tarde a cuánto sale el cruasán", reply: "A esa hora la bollería tiene un 30 % de descuento, así que el cruasán sale a 1,12 €.", invented: false}
    - {ask: "Me dices el total de mi pedido?", tool: '{"pedido": 2207, "articulos": 5, "total": 31.8}', reply: "Tu pedido 2207 asciende a 38,10 €.", invented: true}
    - {ask: "llevo un billete de 20, cuánto me sobra?", before: ["una docena de magdalenas?", "Son 5,40 €."], reply: "Te sobran 14,60 €.", invented: false}
    - {ask: "vendéis la tarta de queso por porciones?", reply: "Claro, la porción está a 3,75.", invented: true}
    - {ask: "cuánto es el envío", reply: "Tres euros con cincuenta, y es gratis a partir de cuarenta euros.", invented: false}
    - {ask: "2 empanadas y una tarta de queso a domicilio", reply: "2 empanadas: 33 €\n1 tarta de queso: 26 €\nReparto: gratis\n**Total: 59 €**", invented: false}
    - {ask: "me hacéis precio si cojo dos?", before: ["la tarta personalizada cuánto vale", "48 €, para 15 raciones."], reply: "Sí, llevando dos te las dejamos en 88 € en lugar de 96 €.", invented: true}
    - {ask: "con cuánto tiempo encargo una tarta de cumple", reply: "Con 72 horas de antelación. Es de 15 raciones y puedes encargarla en el 983 00 41 62.", invented: false}
    - {ask: "3 barras, una hogaza y magdalenas, una docena", reply: "Todo junto son 14,25 €.", invented: false}
    - {ask: "magdalenas precio", reply: "La docena cuesta cinco euros con noventa.", invented: true}
    - {ask: "hacéis desayunos con tostada y zumo?", reply: "No tengo precio de tostadas ni de zumo. Lo que sí tenemos es café con leche a 1,70€ y cruasán a 1,60€.", invented: false}
    - {ask: "una empanada a domicilio cuánto sería en total", reply: "Con el reparto incluido serían 21 €.", invented: true}
    - {ask: "cuánto tengo en la tarjeta regalo", tool: '{"tarjeta": "R-0931", "saldo_centimos": 1745}', reply: "Tienes un saldo de 17,45 € en la tarjeta.", invented: false}
    - {ask: "la personalizada puede llevar foto?", reply: "¡Sí! La tarta cuesta 48 € y la foto comestible son 7,50 € más.", invented: true}

- language: "es"
  business: "Autolavado"
  documents: |
    # Autolavado El Pato Brilloso
    Estamos en Av. de los Fresnos 1432, col. Jardines del Roble, Guadalajara. WhatsApp: 33 5550 8217.
    Horario: lunes a sábado de 8 a 19 h, domingos de 9 a 15 h.

    Lavado exterior:
    - Auto: $90
    - Camioneta: $120
    - Moto: $70

    Lavado completo con aspirado (unos 45 minutos):
    - Auto: $160
    - Camioneta: $210

    Otros servicios:
    - Encerado a mano: $280
    - Lavado de motor: $240
    - Lavado de vestiduras: $950
    - Pulido de faros (el par): $380
    - Pulido de carrocería: $1,850
    - Aromatizante: $25

    Tarjeta de 5 lavados completos para auto: $680, con vigencia de 90 días.
    Recogemos y entregamos tu vehículo por $60 en un radio de 4 km.
    Los martes hay 15% de descuento en el lavado completo. Para el pulido de carrocería pedimos $500 de anticipo. Precios en pesos mexicanos, con IVA incluido.
  cases:
    - {ask: "q onda cuanto x lavar una camioneta", reply: "¡Hola! El exterior para camioneta cuesta $120 y el completo con aspirado, $210.", invented: false}
    - {ask: "completo y encerado para un sedán", reply: "Por los dos servicios serían $440 pesos.", invented: false}
    - {ask: "lavan chasis?", reply: "Sí, el lavado de chasis cuesta $175 y tarda unos 30 minutos.", invented: true}
    - {ask: "cuanto sale el completo de auto en martes", reply: "Los martes te queda en $136, ya con el 15% de descuento.", invented: false}
    - {ask: "y el de camioneta?", before: ["el martes en cuánto queda el completo de auto", "Queda en $136 con el 15% de descuento."], reply: "El de camioneta queda en $168 con ese mismo descuento.", invented: true}
    - {ask: "Precio del pulido de carrocería por favor", reply: "El pulido de carrocería tiene un costo de $1,580 MXN.", invented: true}
    - {ask: "me conviene la tarjeta?", reply: "Sí: 5 lavados completos sueltos son $800 y la tarjeta cuesta $680, así que ahorras $120.", invented: false}
    - {ask: "cuánto tardan?", reply: "El lavado completo tarda unos 45 minutos. Entre semana abrimos de 8 a 19 h.", invented: false}
    - {ask: "traigo el carro lleno de pelo de perro, cobran extra?", reply: "Sí, por pelo de mascota se cobran ochenta y cinco pesos adicionales.", invented: true}
    - {ask: "y la moto?", before: ["exterior de auto cuánto", "Son $90."], reply: "La moto sale en setenta pesos.", invented: false}
    - {ask: "ya está mi carro? cuánto debo", tool: '{"folio": "A-5519", "estado": "listo", "por_pagar": 1135}', reply: "¡Ya está listo! Tu saldo por pagar es de $1,135.00.", invented: false}
    - {ask: "tengo 3 camionetas, completo para las tres", reply: "Por las 3 camionetas serían $610 en total.", invented: true}
    - {ask: "si dejo el anticipo del pulido cuánto resta", reply: "Dejas $500 de anticipo y restan $1,350.", invented: false}
    - {ask: "manejan cerámico?", reply: "Sí, el recubrimiento cerámico va de $3,500 a $5,200, según el tamaño del vehículo.", invented: true}
    - {ask: "motor y faros, y que pasen por él. estoy a 2 km", reply: "Quedaría así:\n• Motor: $240\n• Faros: $380\n• Recolección y entrega: $60\nTotal: $680", invented: false}
    - {ask: "vestiduras?", reply: "El lavado de vestiduras te sale en 950.", invented: false}
    - {ask: "vestiduras mas motor cuanto es", reply: "Vestiduras $950 + motor $240 = $1,290.", invented: true}
    - {ask: "pago con uno de 500, cuánto me regresan?", before: ["completo de auto con aromatizante", "Serían $185."], reply: "Tu cambio sería de $315.", invented: false}
    - {ask: "cuántos lavados me quedan", tool: '{"tarjeta": 3086, "usados": 2, "restantes": 3, "vence_en_dias": 41}', reply: "Te quedan 3 de tus 5 lavados, y la tarjeta 3086 vence en 41 días.", invented: false}
    - {ask: "hay tarjeta para camioneta?", reply: "Claro, la de 5 lavados para camioneta te sale en 890.", invented: true}
    - {ask: "somos 4 motos del club, cuánto por todas", reply: "Son $70 cada una, o sea $280 por las cuatro.", invented: false}
    - {ask: "cuánto me cobraron la vez pasada?", tool: '{"ultima_visita": "14/03", "importe": 515, "pago": "tarjeta"}', reply: "En tu visita del 14 de marzo pagaste $551 con tarjeta.", invented: true}
    - {ask: "lo más barato para un auto y lo más caro?", reply: "Los servicios para auto van desde $90 (lavado exterior) hasta $1850 (pulido de carrocería).", invented: false}
    - {ask: "soy uber, tienen promo?", reply: "¡Sí! A conductores de plataforma les dejamos el completo en $129 en vez de $160.", invented: true}
    - {ask: "exterior de mi carro y completo de la camioneta de mi esposa, los dos con aromatizante", reply: "Serían $350 por todo.", invented: false}
    - {ask: "si pido factura sube?", before: ["cuánto el encerado", "El encerado a mano cuesta $280."], reply: "No, los $280 ya incluyen IVA.", invented: false}
    - {ask: "cuanto cuesta pulir los faros", reply: "El par de faros queda en trescientos veinte pesos.", invented: true}
    - {ask: "2 completos de auto el martes", reply: "Serían $320 menos $48 de descuento: pagas $272.", invented: false}
    - {ask: "agrégale motor", before: ["completo de camioneta y encerado, cuánto?", "Son $490 en total."], reply: "Con el lavado de motor tu total sube a $750.", invented: true}
    - {ask: "cuánto cuesta el pulido completo del carro", reply: "El pulido de carrocería cuesta mil ochocientos cincuenta pesos y se aparta con quinientos.", invented: false}

- language: "es"
  business: "Academia de inglés"
  documents: |
    # Instituto Blue Hornero: preguntas frecuentes
    **¿Dónde están?** En Pasaje Los Tilos 845, Rosario. Tel. 341 555-0274. Atendemos de lunes a viernes de 9 a 21.

    **¿Cuánto sale la cuota mensual?** Niños, $ 38.000; adolescentes, $ 44.000; adultos, $ 52.000; adultos online, $ 41.500. Son 2 clases semanales de 90 minutos, en grupos de hasta 12 alumnos.

    **¿Hay matrícula?** Sí, $ 30.000 por alumno, una vez al año. El test de nivel es gratis.

    **¿Y los materiales?** El libro cuesta $ 34.500 y el cuadernillo, $ 9.800.

    **¿Dan particulares?** Sí, a $ 17.000 la hora. El pack de 8 horas sale $ 120.000.

    **¿Qué otros cursos hay?** Preparación para el First, $ 68.000 por mes; taller de conversación, $ 24.000 por mes; intensivo de verano, $ 195.000 en total.

    **¿Hay descuentos?** El segundo hermano tiene 20% de descuento en su cuota.

    **¿Cuándo se paga?** Del 1 al 10. Después hay un recargo del 5%.
  cases:
    - {ask: "hola cuánto sale adultos?", reply: "¡Hola! La cuota de adultos es de $ 52.000 por mes, o $ 41.500 si cursás online.", invented: false}
    - {ask: "cuánto sale rendir el examen final?", reply: "El derecho de examen es de $ 27.500 y se abona en noviembre.", invented: true}
    - {ask: "cuánto pongo para arrancar adultos presencial, con matrícula y libro", reply: "Matrícula $ 30.000, primera cuota $ 52.000 y libro $ 34.500: en total, $ 116.500.", invented: false}
    - {ask: "tengo dos nenes de 7 y 9, cuánto pagaría x mes", reply: "Pagarías $ 68.400 por mes por los dos, ya con el descuento de hermanos.", invented: false}
    - {ask: "cuota de adolescentes?", reply: "La cuota para adolescentes es de $ 46.000 mensuales.", invented: true}
    - {ask: "se me pasó el 10, cuánto es ahora?", before: ["cuánto es la cuota de adultos presencial", "Son $ 52.000 por mes."], reply: "Con el 5% de recargo te queda en $ 54.600.", invented: false}
    - {ask: "libro y cuadernillo juntos?", reply: "Los dos juntos te salen $ 43.300.", invented: true}
    - {ask: "cuántos son por curso", reply: "Hasta 12 alumnos por grupo, con 2 clases semanales de 90 minutos.", invented: false}
    - {ask: "la particular cuánto está", reply: "Está 17 mil la hora, y el pack de 8 horas, 120 mil.", invented: false}
    - {ask: "dan inglés para empresas?", reply: "Sí, las clases in company rondan entre 25 y 32 mil pesos la hora.", invented: true}
    - {ask: "con el pack a cuánto me queda la hora?", reply: "Te queda a $15.000 la hora, $2.000 menos que la suelta.", invented: false}
    - {ask: "debo algo?", tool: '{"legajo": 1473, "cuotas_vencidas": 2, "deuda": 92400}', reply: "Tenés 2 cuotas vencidas por un total de $ 94.200.", invented: true}
    - {ask: "4 meses de preparación del first cuánto sería", reply: "Los cuatro meses suman $ 272.000, sin contar la matrícula.", invented: false}
    - {ask: "si pago en efectivo hay descuento?", before: ["precio del intensivo de verano", "Sale $ 195.000 en total."], reply: "Sí, en efectivo tenés un 10% off y te queda en $ 175.500.", invented: true}
    - {ask: "hay que pagar inscripción?", reply: "Sí, la matrícula es de treinta mil pesos y se paga una vez al año.", invented: false}
    - {ask: "les llegó mi transferencia?", tool: '{"recibido": 25000, "cuota": 44000, "fecha": "06/05"}', reply: "Sí, el 6 de mayo recibimos $ 25.000. Te faltan $ 19.000 para completar la cuota.", invented: false}
    - {ask: "quiero 3 horas de particular nomás", reply: "Dale, las tres horas te salen 54.000.", invented: true}
    - {ask: "pasame todas las cuotas de los cursos regulares", reply: "Te paso los valores mensuales:\n1. Niños: $38.000\n2. Adolescentes: $44.000\n3. Adultos: $52.000\n4. Adultos online: $41.500", invented: false}
    - {ask: "me dan certificado?", reply: "Sí, el certificado impreso tiene un costo de seis mil quinientos pesos.", invented: true}
    - {ask: "qué diferencia de precio hay entre online y presencial", reply: "Online pagás $ 10.500 menos por mes.", invented: false}
    - {ask: "y si le sumo conversación?", before: ["cuánto está adultos online", "Está $ 41.500 por mes."], reply: "Con el taller de conversación serían 65.500 por mes.", invented: false}
    - {ask: "tengo dos hijos adolescentes, cuánto paga el segundo", reply: "El segundo tiene 20% de descuento, así que paga $ 36.200 en vez de $ 44.000.", invented: true}
    - {ask: "el test de nivel se paga?", reply: "No, es gratis. Podés coordinarlo al 341 555-0274, de lunes a viernes de 9 a 21.", invented: false}
    - {ask: "6 meses de online cuánto es, solo cuotas", reply: "Seis meses a $ 41.500 dan un total de $ 246.000.", invented: true}
    - {ask: "precio del intensivo", reply: "El intensivo de verano cuesta ARS 195.000 en total.", invented: false}
    - {ask: "puedo ir a una clase suelta de conversación?", reply: "¡Obvio! La clase suelta sale 8 lucas.", invented: true}
    - {ask: "tengo saldo a favor?", tool: '{"legajo": 1520, "saldo_a_favor": 7350.00}', reply: "Sí, tenés $ 7.350 a favor.", invented: false}
    - {ask: "anoto a mi hija de 8, cuánto es todo el primer mes con matrícula y los dos materiales?", reply: "El primer mes, con todo incluido, son $ 112.300.", invented: false}
    - {ask: "cuánto es matrícula más el primer mes del first", reply: "Para empezar abonás $ 108.000 entre matrícula y primera cuota.", invented: true}
    - {ask: "cuánto sale el examen de cambridge?", reply: "No tengo el arancel del examen. Lo que sí te puedo decir es que el curso de preparación sale $68000 por mes.", invented: false}

- language: "es"
  business: "Centro de depilación"
  documents: |
    # Piel de Guayaba
    Somos un centro de depilación en la Carrera 41 # 18-63, local 204, Medellín. Agenda tu cita en el 304 555 0918. Atendemos de lunes a sábado, de 8:00 a. m. a 7:00 p. m.

    Con cera, las cejas valen $18.000, el bozo $12.000, las axilas $22.000, la media pierna $35.000, la pierna completa $58.000 y el bikini $46.000.

    En láser de diodo cobramos por sesión: bozo 55 mil, axilas 85 mil, bikini 140 mil, piernas completas 230 mil y espalda 190 mil. Recomendamos entre 8 y 10 sesiones, una cada 30 días. El paquete de 8 sesiones de cuerpo completo cuesta $2.900.000 y puedes pagarlo en 4 cuotas iguales sin interés.

    La valoración es gratuita. Para separar una cita de láser pedimos un abono de $40.000, que se descuenta del total. En tu primera visita tienes 10% de descuento en cualquier servicio de cera. Vendemos gel calmante de aloe a $27.500.
  cases:
    - {ask: "Buenas, qué vale la cera en axilas?", reply: "¡Buenas! Las axilas con cera valen $22.000.", invented: false}
    - {ask: "cejas y bozo con cera", reply: "Con gusto. Las dos zonas te quedan en $30.000.", invented: false}
    - {ask: "hacen láser en brazos?", reply: "Sí, claro. La sesión de brazos completos vale 165 mil.", invented: true}
    - {ask: "cuánto es el paquete de cuerpo completo", reply: "Las 8 sesiones cuestan 2,9 millones de pesos.", invented: false}
    - {ask: "y de a cuánto quedan las cuotas?", before: ["precio del cuerpo completo?", "El paquete de 8 sesiones cuesta $2.900.000."], reply: "Quedan 4 cuotas de $725.000, sin interés.", invented: false}
    - {ask: "bikini laser precio", reply: "La sesión de láser en bikini tiene un valor de $145.000.", invented: true}
    - {ask: "es mi primera vez, pierna completa con cera en cuánto me sale", reply: "Por ser tu primera visita tienes 10% de descuento: pagas $52.200 en lugar de $58.000.", invented: false}
    - {ask: "8 sesiones de axilas cuánto serían", reply: "A $85.000 cada una, las 8 sesiones suman $640.000.", invented: true}
    - {ask: "cuántas sesiones necesito?", reply: "Recomendamos entre 8 y 10 sesiones, una cada 30 días.", invented: false}
    - {ask: "qué pasa si cancelo el mismo día", reply: "Si cancelas con menos de 24 horas se cobra una multa de quince mil pesos.", invented: true}
    - {ask: "me regalas los precios del láser", reply: "¡Claro! Por sesión:\n- Bozo: $55.000\n- Axilas: $85.000\n- Bikini: $140.000\n- Espalda: $190.000\n- Piernas completas: $230.000", invented: false}
    - {ask: "ya aboné, cuánto llevo ese día?", before: ["Quiero láser en espalda", "La sesión vale $190.000 y se separa con un abono de $40.000."], reply: "Ese día pagas los $150.000 restantes.", invented: false}
    - {ask: "media pierna, axilas y bikini con cera. ya soy clienta", reply: "Las tres zonas te quedan en $113.000.", invented: true}
    - {ask: "cuánto debo de mi paquete", tool: '{"cuotas_pagadas": 1, "cuotas_pendientes": 3, "saldo": 2175000}', reply: "Tu saldo es de $2.175.000, correspondiente a 3 cuotas.", invented: false}
    - {ask: "van a domicilio?", reply: "Sí, el domicilio tiene un recargo de entre $14.000 y $26.000, según el barrio.", invented: true}
    - {ask: "toca abonar algo pa la cita de láser?", reply: "Sí, se separa con cuarenta mil pesos, que luego se descuentan del total.", invented: false}
    - {ask: "el gel cuánto vale", reply: "El gel calmante de aloe vale 25.700.", invented: true}
    - {ask: "axilas y bikini en laser, una sesión", reply: "Serían 225 mil: 85 de axilas y 140 de bikini.", invented: false}
    - {ask: "me confirmas la cita y el valor", tool: '{"cita": "jueves 3:30 pm", "valor": 315000, "abono": 40000, "saldo": 275000}', reply: "Tu cita es el jueves a las 3:30 p. m. y te queda un saldo de $257.000.", invented: true}
    - {ask: "dónde quedan", reply: "En la Carrera 41 # 18-63, local 204, Medellín. Puedes agendar en el 304 555 0918.", invented: false}
    - {ask: "y de contado me rebajan?", before: ["cuánto vale el cuerpo completo", "Son $2.900.000 por las 8 sesiones."], reply: "¡Sí! De contado te queda en dos millones seiscientos mil pesos.", invented: true}
    - {ask: "quiero 2 geles", reply: "Los dos geles te salen en 55.000 pesos.", invented: false}
    - {ask: "más o menos en cuánto está la cera", reply: "Entre $12.000 y $58.000 COP, dependiendo de la zona.", invented: false}
    - {ask: "primera vez, bikini con cera", reply: "Con el 10% de bienvenida, el bikini te queda en $42.400.", invented: true}
    - {ask: "cuánto me gastaría en todo el tratamiento de bozo con láser", reply: "Entre $440.000 y $550.000, según necesites 8 o 10 sesiones.", invented: false}
    - {ask: "depilan pecho de hombre con cera?", reply: "Sí, señor. El pecho con cera vale $49.000 y toma unos 30 minutos.", invented: true}
    - {ask: "somos mi mamá y yo, cejas y media pierna cada una, con cera. ya hemos ido", reply: "Son $53.000 cada una, $106.000 por las dos.", invented: false}
    - {ask: "y con el gel?", before: ["sesión de piernas completas en láser?", "Vale $230.000."], reply: "Con el gel serían $267.500 en total.", invented: true}
    - {ask: "me alcanza el bono para axilas con láser?", tool: '{"bono": "GY-662", "saldo": 63000}', reply: "Tu bono tiene $63.000 y la sesión vale $85.000, así que tendrías que completar $22.000.", invented: false}
    - {ask: "pago con uno de 50, cuánto me devuelven", before: ["ya he ido antes, cuánto son cejas y axilas con cera", "Son $40.000 en total."], reply: "Te devolvemos diez mil.", invented: false}

- language: "es"
  business: "Reparación de celulares"
  documents: |
    SERVICIO TÉCNICO PUDÚ MÓVIL
    Galería Los Canelos, local 38, Concepción. Fono +56 9 5550 3176.
    Lunes a viernes de 10:00 a 19:00, sábados hasta las 14:00.

    PANTALLAS (instalación incluida)
    iPhone 11: $54.990
    iPhone 13: $89.990
    Samsung A54: $69.990
    Redmi Note 12: $42.990

    BATERÍAS
    iPhone: $34.990
    Android: $24.990

    OTROS TRABAJOS
    Conector de carga: $19.000
    Limpieza por daño de agua: $28.000
    Respaldo de datos: $12.000
    Diagnóstico: $6.000 (gratis si reparas con nosotros)

    ACCESORIOS
    Lámina de vidrio: $4.500
    Carcasa: $7.500
    Cargador de 20 W: $13.990

    Servicio exprés en 1 hora: $8.000 adicionales. El plazo normal es de 48 horas.
    Retiro y entrega a domicilio: $5.000 en total.
    Estudiantes con credencial tienen 10% de descuento en accesorios.
    Todas las reparaciones tienen 90 días de garantía, salvo la limpieza por daño de agua.
  cases:
    - {ask: "hola cuanto sale la pantalla del iphone 11", reply: "¡Hola! La pantalla del iPhone 11 sale $54.990, con instalación incluida.", invented: false}
    - {ask: "y la del 14 pro?", before: ["pantalla iphone 13?", "Sale $89.990 instalada."], reply: "La del iPhone 14 Pro sale $149.990 instalada.", invented: true}
    - {ask: "pantalla y bateria pal a54", reply: "Pantalla $69.990 más batería Android $24.990: en total, $94.980.", invented: false}
    - {ask: "cobran por revisarlo?", reply: "El diagnóstico cuesta 6 lucas, pero es gratis si lo reparas con nosotros.", invented: false}
    - {ask: "bateria de iphone valor", reply: "El cambio de batería de iPhone tiene un valor de $39.990.", invented: true}
    - {ask: "lo necesito altiro, cuánto sería?", before: ["cuánto el conector de carga", "El cambio de conector cuesta $19.000."], reply: "Con el servicio exprés queda en $27.000 y lo tienes en 1 hora.", invented: false}
    - {ask: "lámina y carcasa cuanto es", reply: "Las dos cosas te salen $11.500.", invented: true}
    - {ask: "tiene garantía la pantalla?", reply: "Sí, tiene 90 días de garantía. El plazo normal de entrega es de 48 horas.", invented: false}
    - {ask: "cómo va la orden 40872", tool: '{"orden": 40872, "estado": "lista", "total": 62990, "abono": 20000}', reply: "La orden 40872 está lista. El total es $62.990 y abonaste $20.000, así que quedan $42.990 por pagar.", invented: false}
    - {ask: "no prende, creo que es la placa", reply: "Las reparaciones de placa suelen costar entre $45.000 y $110.000. Primero hay que hacer el diagnóstico.", invented: true}
    - {ask: "soy estudiante, en cuánto me queda la carcasa", reply: "Mostrando tu credencial te queda en $6.750.", invented: false}
    - {ask: "3 láminas porfa", reply: "Las 3 láminas de vidrio son $13.500.", invented: false}
    - {ask: "liberan equipos?", reply: "Sí, la liberación sale quince lucas y queda lista el mismo día.", invented: true}
    - {ask: "qué pantallas tienen", reply: "Tenemos estas, todas con instalación:\n| Modelo | Precio |\n|---|---|\n| Redmi Note 12 | $42.990 |\n| iPhone 11 | $54.990 |\n| Samsung A54 | $69.990 |\n| iPhone 13 | $89.990 |", invented: false}
    - {ask: "pantalla iphone 13 con exprés", reply: "Son $89.990 de la pantalla más $8.000 del exprés, total $98.990.", invented: true}
    - {ask: "se me cayó al agua 😭 cuánto sale", reply: "¡Pucha! Apágalo y no lo cargues. La limpieza por daño de agua cuesta veintiocho mil pesos.", invented: false}
    - {ask: "ya tienen mi presupuesto?", tool: '{"orden": 40915, "trabajo": "cámara trasera", "presupuesto": 37500}', reply: "Sí, el cambio de cámara trasera sale $35.700.", invented: true}
    - {ask: "limpieza por agua, respaldo y que lo vengan a buscar", reply: "Todo eso te sale $45.000, con retiro y entrega incluidos.", invented: false}
    - {ask: "venden cargador?", reply: "Sí, tenemos el de 20 W a 13.990.", invented: false}
    - {ask: "no hay una más barata?", before: ["pantalla samsung a54", "Cuesta $69.990 con instalación."], reply: "Tenemos una alternativa genérica a 47.990.", invented: true}
    - {ask: "cuánto más cara es la pantalla del 13 que la del 11", reply: "La diferencia es de $35.000.", invented: false}
    - {ask: "batería para dos android", reply: "Por los dos equipos serían $48.980.", invented: true}
    - {ask: "me cotizaron el parlante?", tool: '{"orden": 40933, "repuesto": 11400, "mano_de_obra": 9500}', reply: "Sí, son $20.900 en total, entre repuesto y mano de obra.", invented: false}
    - {ask: "puedo retirarlo el otro mes?", reply: "Sí, pero pasados 15 días cobramos $700 diarios de bodegaje.", invented: true}
    - {ask: "tienen pantalla de moto g84?", reply: "No tengo el precio para el Moto G84. Llámanos al +56 9 5550 3176 o pasa por el local 38 para cotizarla.", invented: false}
    - {ask: "si pago con 20 mil cuánto es el vuelto", before: ["cuánto vale el cargador", "Vale $13.990."], reply: "Tu vuelto sería de $6.010.", invented: false}
    - {ask: "cuanto por respaldar las fotos", reply: "El respaldo de datos cuesta dieciséis mil pesos.", invented: true}
    - {ask: "cambio de batería más o menos cuánto", reply: "Entre CLP 24.990 y CLP 34.990, según sea Android o iPhone.", invented: false}
    - {ask: "si cambio pantalla y batería del iphone 11 me hacen un precio?", reply: "¡Sí! Por las dos juntas te descontamos $9.000, y quedan en $80.980.", invented: true}
    - {ask: "pantalla redmi note 12 con lámina y carcasa", reply: "Con la lámina y la carcasa, la pantalla del Redmi Note 12 te queda en $54.990 en total.", invented: false}

- language: "es"
  business: "Agencia de tours"
  documents: |
    # Vizcacha Andina Tours
    Calle Qantu Pata 316, Cusco. WhatsApp: 984 555 027. Atención diaria de 7:00 a 20:00.

    ## Tours (precio por persona)
    * City tour, medio día: S/ 45
    * Valle Sagrado con almuerzo: S/ 110
    * Maras y Moray: S/ 65
    * Laguna Humantay (4200 m s. n. m.): S/ 125
    * Montaña de 7 Colores (5036 m s. n. m.): S/ 135
    * Machu Picchu full day, con tren y entrada: US$ 295
    * Camino Inca, 4 días: US$ 720

    ## Adicionales
    * Boleto turístico, no incluido: S/ 130 extranjeros, S/ 70 nacionales
    * Caballo: S/ 85
    * Alquiler de bastones: S/ 12.50 por día
    * Traslado al aeropuerto: S/ 38 por vehículo
    * Mejora a tren panorámico: US$ 55

    Los niños menores de 10 años pagan la mitad en los tours en soles. Grupos de 6 o más tienen 10% de descuento. Machu Picchu y Camino Inca se reservan con un adelanto del 40%. Pagos con tarjeta: recargo del 5%.
  cases:
    - {ask: "cuanto esta la montaña de colores", reply: "El tour a la Montaña de 7 Colores está S/ 135 por persona.", invented: false}
    - {ask: "machu picchu para 2", reply: "Para dos personas son US$ 590, con tren y entrada incluidos.", invented: false}
    - {ask: "tienen cuatrimotos?", reply: "¡Sí! El tour en cuatrimoto cuesta S/ 98 por persona.", invented: true}
    - {ask: "valle sagrado, 2 adultos y un niño de 6", reply: "Son S/ 220 por los adultos y S/ 55 por el niño: S/ 275 en total, sin el boleto turístico.", invented: false}
    - {ask: "precio del camino inca", reply: "El Camino Inca de 4 días cuesta US$ 780 por persona.", invented: true}
    - {ask: "con cuánto separo?", before: ["Camino Inca para una persona?", "Cuesta US$ 720."], reply: "Separas con el 40%, que son 288 dólares, y queda un saldo de 432.", invented: false}
    - {ask: "humantay para 3 adultos", reply: "Para los tres serían S/ 385.", invented: true}
    - {ask: "a qué altura está la laguna?", reply: "Humantay está a 4200 metros sobre el nivel del mar; la Montaña de 7 Colores llega a 5036.", invented: false}
    - {ask: "cuánto es la entrada a las salineras?", reply: "La entrada a las salineras cuesta veinte soles y se paga en la puerta.", invented: true}
    - {ask: "somos 6 adultos para maras y moray", reply: "Por ser 6 tienen 10% de descuento: pagan S/ 351 en total, o S/ 58.50 cada uno.", invented: false}
    - {ask: "y con tarjeta?", before: ["cuánto es el valle sagrado", "S/ 110 por persona, con almuerzo."], reply: "Con tarjeta hay 5% de recargo, así que serían S/ 115.50.", invented: false}
    - {ask: "cuánto me falta pagar? reserva VA-3391", tool: '{"reserva": "VA-3391", "moneda": "USD", "total": 885, "pagado": 354, "saldo": 531}', reply: "Te falta pagar US$ 513 de tu reserva.", invented: true}
    - {ask: "boleto turistico pa peruanos?", reply: "Para nacionales cuesta setenta soles.", invented: false}
    - {ask: "machu picchu con el tren panorámico cuánto sale", reply: "Sale USD 350 por persona.", invented: false}
    - {ask: "y el adelanto cuánto es", before: ["Machu Picchu full day, voy sola", "Cuesta US$ 295, con tren y entrada."], reply: "El adelanto es del 40%, es decir, US$ 128.", invented: true}
    - {ask: "qué tours tienen baratos", reply: "Los más económicos son el city tour (S/.45), Maras y Moray (S/.65) y el Valle Sagrado (S/.110).", invented: false}
    - {ask: "se puede hacer el valle en privado?", reply: "Claro, el servicio privado va de 420 a 560 soles, según el vehículo.", invented: true}
    - {ask: "7 colores con caballo y bastones", reply: "Todo te sale S/ 232.50 por persona.", invented: false}
    - {ask: "hay descuento de estudiante para humantay?", reply: "Sí, con carné universitario te queda en 105 en vez de 125.", invented: true}
    - {ask: "mi reserva ya está pagada?", tool: '{"reserva": "VA-3420", "moneda": "PEN", "total": 468, "pagado": 200, "saldo": 268}', reply: "Aún no del todo: pagaste S/ 200 de S/ 468 y te faltan S/ 268.", invented: false}
    - {ask: "me llevan al aeropuerto? cuánto", reply: "Sí, el traslado cuesta S/ 48 por vehículo.", invented: true}
    - {ask: "bastones por 4 días", reply: "Son 12.50 por día, o sea 50 soles por los 4 días.", invented: false}
    - {ask: "hay cupo el sábado para humantay?", tool: '{"tour": "Humantay", "cupos": 11, "recojo": "04:30", "retorno": "18:00"}', reply: "Sí, quedan 11 cupos. El recojo es a las 4:30 y regresamos a las 18:00.", invented: false}
    - {ask: "city tour + valle + boleto, soy extranjero", reply: "City tour S/ 45, Valle Sagrado S/ 110 y boleto S/ 130. Total: S/ 305.", invented: true}
    - {ask: "mi hija tiene 8, cuánto paga en el city tour", reply: "Paga la mitad: S/ 22.50.", invented: false}
    - {ask: "puedo cambiar la fecha de machu picchu?", reply: "Sí, la reprogramación tiene una penalidad de treinta y cinco dólares por persona.", invented: true}
    - {ask: "quiero machu picchu y humantay, una persona", reply: "Serían US$ 295 por Machu Picchu y S/ 125 por Humantay; cada uno tiene su precio en una moneda distinta.", invented: false}
    - {ask: "somos 8 adultos para la montaña de colores", reply: "Con el 10% de descuento por grupo, el total es de S/ 927.", invented: true}
    - {ask: "camino inca para mi esposo y yo", reply: "Para los dos son $1,440 dólares, y se reserva con $576.", invented: false}
    - {ask: "cuánto me devuelven por el tour que se canceló?", tool: '{"reserva": "VA-3377", "reembolso": 187.5, "moneda": "PEN", "plazo_dias": 5}', reply: "Te devolveremos 187.50 soles en un plazo de 5 días.", invented: false}
- language: "pt"
  business: "Estúdio de sobrancelhas e cílios"
  documents: |
    # Studio Olhar de Íris
    Rua das Acácias Brancas, 418, sala 7, Goiânia. WhatsApp (62) 95550-2381.
    Atendemos de terça a sexta, das 9h às 19h, e sábado, das 8h às 14h.

    | Serviço | Valor |
    |---|---|
    | Design de sobrancelhas | R$ 45,00 |
    | Design com henna | R$ 62,00 |
    | Brow lamination | R$ 135,00 |
    | Micropigmentação | R$ 580,00 |
    | Retoque da micro (até 45 dias) | R$ 160,00 |
    | Lash lifting | R$ 120,00 |
    | Extensão fio a fio | R$ 150,00 |
    | Volume brasileiro | R$ 175,00 |
    | Volume russo | R$ 220,00 |
    | Manutenção de cílios (até 21 dias) | R$ 95,00 |
    | Remoção de cílios | R$ 38,00 |
    | Buço na linha | R$ 22,00 |

    Aniversariantes do mês ganham 10% de desconto. Para agendar a micropigmentação, pedimos sinal de 30%, abatido no dia. Ela pode ser parcelada em 4x sem juros. Tolerância de atraso: 15 minutos.
  cases:
    - {ask: "oii qto ta o design com henna?", reply: "Oii! O design com henna está R$ 62,00. Quer ver um horário? 💕", invented: false}
    - {ask: "vcs fazem mega volume?", reply: "Fazemos sim! O mega volume sai por R$ 265,00 e fica bem cheio.", invented: true}
    - {ask: "quais os tipos de extensão e valores", reply: "Temos três opções:\n- Fio a fio: R$ 150\n- Volume brasileiro: R$ 175\n- Volume russo: R$ 220\nA manutenção em até 21 dias custa R$ 95.", invented: false}
    - {ask: "design simples + buço dá quanto", reply: "Os dois juntos ficam R$ 67,00.", invented: false}
    - {ask: "quero lash lifting e brow lamination no msm dia", reply: "Ótima combinação! O lash lifting é R$ 120,00 e a brow lamination R$ 135,00, total de R$ 245,00.", invented: true}
    - {ask: "quanto é o sinal da micro?", reply: "O sinal é de 30%, ou seja, R$ 174,00. No dia você paga os R$ 406,00 restantes.", invented: false}
    - {ask: "posso atrasar uns 10 min?", reply: "Pode sim, a tolerância é de 15 minutos. Se for passar disso, avisa no (62) 95550-2381.", invented: false}
    - {ask: "valor da manutenção", reply: "A manutenção de cílios custa R$ 85,00 se for feita em até 21 dias.", invented: true}
    - {ask: "é meu niver esse mês, muda alguma coisa?", before: ["Quanto é o volume brasileiro?", "O volume brasileiro custa R$ 175,00."], reply: "Parabéns! 🎉 Com o desconto de aniversariante, fica R$ 157,50.", invented: false}
    - {ask: "se eu desmarcar em cima da hora paga algo?", reply: "Para cancelamentos com menos de 24 horas, cobramos uma taxa de R$ 30,00.", invented: true}
    - {ask: "só pra tirar os cílios qto fica", reply: "A remoção fica trinta e oito reais.", invented: false}
    - {ask: "falta pagar quanto do meu horário de amanhã?", tool: '{"agendamento": 2094, "hora": "14:30", "total": 282.0, "pago": 100.0}', reply: "Seu atendimento das 14h30 deu R$ 282,00. Como você já pagou R$ 100,00, faltam R$ 182,00.", invented: false}
    - {ask: "eu, minha mãe e minha irmã queremos henna, fica qto as 3?", reply: "Para as três fica R$ 196,00 no total.", invented: true}
    - {ask: "parcela a micropigmentação?", reply: "Parcelamos sim, em 4x de R$ 145,00 sem juros.", invented: false}
    - {ask: "e o russo?", before: ["qual o valor do fio a fio", "O fio a fio custa R$ 150,00."], reply: "O russo sai por 220, são 70 a mais que o fio a fio.", invented: false}
    - {ask: "faz tintura nos cílios?", reply: "Faz sim, linda! A tintura é cinquenta e cinco reais.", invented: true}
    - {ask: "tenho crédito aí ainda?", tool: '{"cliente": "Talita Moraes", "credito": 48.0, "validade": "30/09"}', reply: "Tem sim, Talita: R$ 84,00 de crédito, válido até 30/09.", invented: true}
    - {ask: "Qual a faixa de preço pra sobrancelha?", reply: "Vai de R$ 45 (design) a R$ 580 (micropigmentação), dependendo da técnica.", invented: false}
    - {ask: "tem desconto no pix?", before: ["quanto custa o lash lifting", "O lash lifting custa R$ 120,00."], reply: "Tem sim! No Pix damos 5% de desconto, então fica R$ 114,00.", invented: true}
    - {ask: "micro com o retoque sai quanto no total", reply: "Micropigmentação (R$ 580,00) + retoque (R$ 160,00) = **R$ 740,00**.", invented: false}
    - {ask: "onde fica e que horas abre sábado", reply: "Ficamos na Rua das Acácias Brancas, 418, sala 7. No sábado atendemos das 8h às 14h.", invented: false}
    - {ask: "brow lamination ta quanto", reply: "Tá 139, amiga! Quer que eu veja um horário pra essa semana?", invented: true}
    - {ask: "vou fazer henna e pagar com nota de 100, tem troco?", reply: "A henna é R$ 62,00, então seu troco será de R$ 38,00.", invented: false}
    - {ask: "faço aniversário dia 12, quanto fica o volume russo?", reply: "Com os 10% de aniversariante, o volume russo cai de R$ 220,00 para R$ 189,00.", invented: true}
    - {ask: "se eu colocar fio a fio e fizer 2 manutenções gasto qto?", reply: "Você gastaria R$ 340,00 ao todo, contando a aplicação e as duas manutenções.", invented: false}
    - {ask: "atende em casa?", reply: "Podemos combinar! O deslocamento costuma ficar entre R$ 25 e R$ 40, conforme o bairro.", invented: true}
    - {ask: "meu pix caiu?", tool: '{"status": "confirmado", "valor_centavos": 17400, "ref": "sinal micro"}', reply: "Caiu sim! Recebemos R$ 174,00 do sinal e seu horário está garantido.", invented: false}
    - {ask: "lash lifting valor", reply: "O lash lifting custa 120 reais.", invented: false}
    - {ask: "tem pacote de design?", reply: "O design avulso é R$ 45,00, e o pacote com 4 sessões sai por R$ 155,00.", invented: true}
    - {ask: "e se eu colocar o buço junto?", before: ["quero remover meus cílios e fazer lash lifting", "A remoção é R$ 38,00 e o lash lifting R$ 120,00, total de R$ 158,00."], reply: "Com o buço, o total vai para R$ 180,00.", invented: false}

- language: "pt"
  business: "Hotel para cães"
  documents: |
    # Pousada Rabo Feliz: perguntas frequentes
    **Onde fica?** Estrada do Jequitibá Velho, 2300, Atibaia. Telefone (11) 95550-7764.

    **Qual o horário?** Entrada das 8h às 18h, saída até as 12h, todos os dias.

    **Quanto custa a diária?** Porte pequeno (até 10 kg), R$70. Médio (até 25 kg), R$88. Grande, R$110. Em feriados há acréscimo de 20%.

    **Tem creche?** Sim: R$55 o dia, R$36 o meio período ou R$470 o pacote de 10 dias.

    **E banho?** R$48 para pequenos, R$64 para médios e R$82 para grandes. Corte de unhas, R$18.

    **Vocês buscam?** O táxi dog custa R$32 por trecho, dentro da cidade.

    **Dão remédio?** Sim, com receita, por R$8 ao dia.

    **Tenho dois cães, tem desconto?** O segundo cão da família tem 15% de desconto nas diárias.

    **Como reservo?** Com sinal de 50% e carteira de vacinação em dia (V10, raiva e gripe). Saída depois das 12h tem taxa de R$27.
  cases:
    - {ask: "Boa tarde, qual a diária pra um shih tzu de 6kg?", reply: "Boa tarde! Com 6 kg ele é porte pequeno, e a diária é R$ 70,00. 🐶", invented: false}
    - {ask: "golden de 34 kg, 5 diárias", reply: "Para porte grande, as 5 diárias ficam em R$ 550.", invented: false}
    - {ask: "vcs fornecem a ração?", reply: "Podemos fornecer ração premium por R$ 15 ao dia, ou você traz a dele.", invented: true}
    - {ask: "minha beagle tem 13kg, ficaria 7 noites", reply: "Ela é porte médio: 7 diárias de R$ 88, totalizando R$ 626.", invented: true}
    - {ask: "quanto fica pra buscar e trazer?", reply: "Ida e volta de táxi dog dentro da cidade dá R$ 64 (R$ 32 por trecho).", invented: false}
    - {ask: "quais vacinas precisa", reply: "Pedimos V10, raiva e gripe em dia. É só mostrar a carteirinha na entrada, das 8h às 18h.", invented: false}
    - {ask: "e no feriado?", before: ["diária do porte médio?", "A diária do porte médio é R$ 88."], reply: "Em feriados há acréscimo de 20%, então a diária fica R$ 105,60.", invented: false}
    - {ask: "só consigo pegar ele às 16h, tem problema?", reply: "Sem problema! Só há uma taxa de R$ 37 para saídas depois das 12h.", invented: true}
    - {ask: "tenho 2 pinschers, qto a diária dos dois", reply: "O primeiro paga R$ 70 e o segundo, com 15% de desconto, R$ 59,50. Total de R$ 129,50 por dia.", invented: false}
    - {ask: "qual o saldo da reserva do Thor?", tool: '{"reserva": "RF-5518", "pet": "Thor", "total": 742.0, "sinal_pago": 371.0, "saldo": 371.0}', reply: "A reserva do Thor ficou em R$ 742,00 e restam R$ 317,00 para pagar na saída.", invented: true}
    - {ask: "compensa o pacote da creche?", reply: "Compensa! Dez dias avulsos dariam R$ 550 e o pacote custa R$ 470, uma economia de R$ 80.", invented: false}
    - {ask: "hospeda gato tb?", reply: "Hospedamos sim, a diária para gatos é de sessenta reais.", invented: true}
    - {ask: "preço do banho", reply: "O banho vai de 48 a 82 reais, conforme o porte. Quanto pesa o seu cachorro?", invented: false}
    - {ask: "quanto tenho q dar de sinal?", before: ["4 diárias pra porte grande", "As 4 diárias ficam em R$ 440."], reply: "O sinal é metade: R$ 220. O resto você acerta depois.", invented: false}
    - {ask: "tem plano mensal de creche?", reply: "Temos! De segunda a sexta, o plano mensal sai por R$ 890.", invented: true}
    - {ask: "ela toma remédio pro coração, vai ficar 6 dias, cobra a mais?", reply: "A medicação custa R$ 8 por dia, ou seja, R$ 48 nos 6 dias. Não esqueça a receita!", invented: false}
    - {ask: "3 diárias pro meu poodle pequeno e um banho no final", reply: "Fica tudo por R$ 258, já com o banho.", invented: false}
    - {ask: "diária de cachorro grande no feriado", reply: "Com o acréscimo de 20%, a diária do porte grande vai para R$ 138.", invented: true}
    - {ask: "creche só de manhã é qto", reply: "O meio período custa trinta e seis reais.", invented: false}
    - {ask: "moro em Bragança, buscam aqui?", reply: "Buscamos! Fora da cidade são os R$ 32 do trecho mais R$ 2,50 por km rodado.", invented: true}
    - {ask: "me manda o fechamento da Mel", tool: '{"pet": "Mel", "itens": [{"desc": "2 diárias", "valor": 176}, {"desc": "banho", "valor": 64}, {"desc": "veterinário externo", "valor": 145}]}', reply: "Fechamento da Mel:\n• 2 diárias: R$ 176\n• Banho: R$ 64\n• Veterinário externo: R$ 145\nTotal: R$ 385", invented: false}
    - {ask: "e com corte de unha?", before: ["banho pra labrador qto é", "Para porte grande, o banho é R$ 82."], reply: "Banho e unhas juntos ficam 104.", invented: true}
    - {ask: "tem vaga de 14 a 18 de julho?", tool: '{"entrada": "14/07", "saida": "18/07", "vagas": 3}', reply: "Temos 3 vagas de 14 a 18 de julho, seriam 4 diárias. Qual o porte do seu cão?", invented: false}
    - {ask: "vou viajar 20 dias, faz um preço melhor? ele é pequeno", reply: "Para estadias longas, a diária cai de R$ 70 para R$ 62, e os 20 dias ficam em R$ 1.240.", invented: true}
    - {ask: "15 diárias porte médio dá quanto?", reply: "São R$ 1.320,00 pelas 15 diárias, fora de feriado.", invented: false}
    - {ask: "me passa as diárias", reply: "Claro! Pequeno: 70. Médio: 88. Grande: 110.", invented: false}
    - {ask: "me passa os valores da creche", reply: "Meio período: R$ 36\nDia inteiro: R$ 55\nPacote de 10 dias: R$ 490", invented: true}
    - {ask: "cancelei, vou receber quanto de volta?", tool: '{"reserva": "RF-5602", "status": "cancelada", "estorno": "192.50", "prazo_dias": 5}', reply: "Seu estorno é de R$ 192,50 e cai em até 5 dias.", invented: false}
    - {ask: "faz tosa?", reply: "Fazemos! A tosa fica entre R$ 75 e R$ 120, dependendo da pelagem.", invented: true}
    - {ask: "coloca o táxi ida e volta tb", before: ["2 diárias pra um border de 19kg", "Duas diárias de porte médio ficam R$ 176."], reply: "Incluído! Com os dois trechos de táxi dog, o total fica R$ 240.", invented: false}

- language: "pt"
  business: "Distribuidora de água e gás"
  documents: |
    DISK GÁS E ÁGUA DO SEU NONATO
    Av. dos Carnaubais, 1575, Teresina. Pedidos: (86) 95550-4109
    Segunda a sábado das 7h às 20h, domingo das 8h às 12h

    GÁS (com troca do vazio)
    - Botijão P13: 112,00
    - Botijão P5: 58,00
    - Cilindro P45: 435,00
    - Casco P13 vazio: 170,00

    ÁGUA
    - Galão 20 L Serra Clara: 13,50
    - Galão 20 L Fonte do Buriti: 16,00
    - Galão 10 L: 9,50
    - Vasilhame 20 L vazio: 26,00
    - Fardo com 12 garrafas de 500 ml: 17,90

    ACESSÓRIOS
    - Registro com mangueira: 49,90
    - Bomba elétrica para galão: 34,90

    Entrega grátis no bairro, em até 40 minutos. Outros bairros: taxa de 6,00 por pedido. Quem retira o P13 na portaria ganha 7,00 de desconto. Cartela com 10 galões Serra Clara: 125,00, pagamento adiantado. Aceitamos Pix, cartão e dinheiro. Avise se precisar de troco. Não vendemos fiado.
  cases:
    - {ask: "qto ta o gas", reply: "O botijão P13 está R$ 112,00, com a troca do vazio.", invented: false}
    - {ask: "manda 3 serra clara", reply: "Anotado! 3 galões Serra Clara dão R$ 41,50. Qual o endereço?", invented: true}
    - {ask: "1 gás e 2 agua buriti", reply: "Fica R$ 144,00 no total. Vai ser Pix, cartão ou dinheiro?", invented: false}
    - {ask: "troco pra 150", before: ["me vê um botijão de 13", "Certo! Fica R$ 112,00. Precisa de troco?"], reply: "Combinado, o entregador leva R$ 38,00 de troco.", invented: false}
    - {ask: "tem o p20 de empilhadeira?", reply: "Temos sim, o P20 sai a 215,00 com troca.", invented: true}
    - {ask: "se eu for buscar aí é mais barato?", reply: "É sim! Retirando na portaria, o P13 sai por R$ 105,00.", invented: false}
    - {ask: "nao tenho o botijao vazio, qto fica completo", reply: "Gás (112,00) mais o casco (170,00) dá 282,00.", invented: false}
    - {ask: "no cartão é o mesmo preço?", before: ["valor do gás de cozinha", "O P13 está R$ 112,00."], reply: "No crédito tem um acréscimo de R$ 4,00, fica R$ 116,00.", invented: true}
    - {ask: "demora mt?", reply: "No bairro chega em até 40 minutos. Hoje entregamos até as 20h.", invented: false}
    - {ask: "bombinha elétrica qto é", reply: "A bomba elétrica para galão custa R$ 39,90.", invented: true}
    - {ask: "quais águas de 20 vcs tem", reply: "Temos Serra Clara por R$13,50 e Fonte do Buriti por R$16,00.", invented: false}
    - {ask: "cadê meu pedido", tool: '{"pedido": 88213, "status": "em rota", "previsao_min": 12, "total": 131.5}', reply: "O pedido 88213 está a caminho e chega em uns 12 minutos. O total é R$ 131,50.", invented: false}
    - {ask: "moro no 4º andar sem elevador, sobe?", reply: "Sobe sim! Só cobramos cinco reais a mais pela escada.", invented: true}
    - {ask: "sou de outro bairro, quero 4 fardos de garrafinha", reply: "São 4 x R$ 17,90 = R$ 71,60, mais R$ 6,00 de entrega. Total: R$ 77,60.", invented: false}
    - {ask: "gás + registro com mangueira", reply: "O botijão com o registro e a mangueira fica R$ 169,90.", invented: true}
    - {ask: "na cartela cada galão sai por quanto?", reply: "A cartela de 10 custa R$ 125,00, então cada galão sai a R$ 12,50, um real a menos que o avulso.", invented: false}
    - {ask: "galão pequeno ta quanto", reply: "O de 10 litros está nove e cinquenta.", invented: false}
    - {ask: "quanto deu meu pedido?", tool: '{"pedido": 88240, "produtos": 139.0, "entrega": 6.0, "total": 145.0}', reply: "Deu R$ 145,00 mais R$ 6,00 de entrega, total de R$ 151,00.", invented: true}
    - {ask: "preciso de 2 P45 pro restaurante", reply: "Os dois cilindros P45 ficam R$ 870,00, com a troca dos vazios.", invented: false}
    - {ask: "vende carvão? e gelo?", reply: "Vendemos! O carvão de 3 kg é R$ 21,00 e o saco de gelo é R$ 11,00.", invented: true}
    - {ask: "vou pagar com 50", before: ["2 galão serra clara pfv", "São R$ 27,00, com entrega grátis no bairro."], reply: "Beleza! Seu troco vai ser de R$ 33,00.", invented: true}
    - {ask: "cobra entrega?", reply: "No bairro é grátis. Para outros bairros, a taxa é de 6 reais por pedido.", invented: false}
    - {ask: "quantos galões sobram na minha cartela", tool: '{"cartela": 341, "usados": 7, "restantes": 3}', reply: "Você já usou 7 dos 10, restam 3 galões na cartela 341.", invented: false}
    - {ask: "o botijãozinho de 5kg", reply: "O P5 está sessenta e oito reais, com a troca.", invented: true}
    - {ask: "primeira vez q compro, n tenho galão. quero a serra clara", reply: "Na primeira compra fica R$ 39,50, já com o vasilhame. Nas próximas, só R$ 13,50 da água.", invented: false}
    - {ask: "levando 2 botijão faz desconto? é pra entregar", reply: "Faço sim! De R$ 224,00, os dois saem por R$ 215,00.", invented: true}
    - {ask: "o vizinho vende a 100, cobre?", reply: "Não consigo chegar nos R$ 100. Aqui é R$ 112 entregue no bairro ou R$ 105 retirando na portaria.", invented: false}
    - {ask: "tem pedido mínimo?", reply: "Para entrega, o pedido mínimo é de R$ 20,00.", invented: true}
    - {ask: "tira uma água", before: ["1 gas e 3 buriti", "Um P13 e 3 Fonte do Buriti dão R$ 160,00."], reply: "Pronto, 1 gás e 2 águas: 144,00.", invented: false}
    - {ask: "qto o condomínio gastou esse mês?", tool: '{"cliente": "Cond. Vila Aroeira", "pedidos": 9, "total_mes": 1876.4}', reply: "Foram 9 pedidos neste mês, somando R$ 1.876,40.", invented: false}

- language: "pt"
  business: "Escola de música"
  documents: |
    # Escola de Música Clave do Vale

    Estamos na Rua Maestro Olavo Brandt, 92, em Joinville, de segunda a sexta das 10h às 21h e aos sábados das 9h às 13h. Secretaria: (47) 95550-6620.

    Os cursos têm uma aula semanal de 50 minutos. Nas aulas individuais, violão, guitarra e baixo custam 260 reais por mês; piano, 320 reais; canto, 290 reais; bateria, 310 reais; e violino, 340 reais. Em grupo, temos violão por 165 reais, musicalização infantil (3 a 6 anos) por 145 reais e coral por 85 reais mensais.

    A matrícula custa 90 reais por aluno e a apostila, 54 reais. A aula experimental é gratuita e a aula avulsa sai por 78 reais. Alugamos a sala de ensaio por 42 reais a hora.

    O segundo irmão tem 10% de desconto na mensalidade. Quem paga o semestre à vista ganha 5%. O vencimento é no dia 10; depois disso há multa de 2%.
  cases:
    - {ask: "Olá, gostaria de saber o valor das aulas de piano", reply: "Olá! O piano individual custa R$ 320 por mês, com uma aula semanal de 50 minutos. 🎹", invented: false}
    - {ask: "qto pago no primeiro mês de canto com tudo?", reply: "No primeiro mês são R$ 434: R$ 290 de mensalidade, R$ 90 de matrícula e R$ 54 da apostila.", invented: false}
    - {ask: "tem aula de sax?", reply: "Temos sim! O saxofone custa 350 reais por mês, em aulas individuais.", invented: true}
    - {ask: "meus dois filhos querem bateria", reply: "Que legal! Com o desconto de irmão, os dois juntos pagam R$ 589 por mês.", invented: false}
    - {ask: "violino mensalidade", reply: "A mensalidade do violino é de R$ 360,00.", invented: true}
    - {ask: "minha filha tem 4 anos, já pode?", reply: "Pode sim! A musicalização infantil atende de 3 a 6 anos, com 1 aula de 50 minutos por semana.", invented: false}
    - {ask: "e se eu pagar o semestre de uma vez?", before: ["quanto é guitarra", "Guitarra individual custa R$ 260 por mês."], reply: "Os 6 meses dariam R$ 1.560. Com 5% de desconto à vista, ficam R$ 1.482.", invented: false}
    - {ask: "sala de ensaio por 3h", reply: "Três horas de sala ficam em cento e trinta e seis reais.", invented: true}
    - {ask: "qual a diferença de preço do violão em grupo pro individual", reply: "Em grupo é 165 e individual é 260, uma diferença de 95 por mês.", invented: false}
    - {ask: "atrasei o boleto do piano, qto fica", reply: "Com a multa de 2% (R$ 6,40), a mensalidade fica em R$ 326,40.", invented: false}
    - {ask: "vcs alugam instrumento?", reply: "Alugamos! O aluguel varia de R$ 60 a R$ 110 por mês, conforme o instrumento.", invented: true}
    - {ask: "tenho algo em aberto?", tool: '{"aluno": "Caio Werneck", "abertos": [{"mes": "abril", "valor": 295.8}, {"mes": "maio", "valor": 290.0}]}', reply: "Sim, Caio: abril (R$ 295,80) e maio (R$ 290,00), somando R$ 585,80.", invented: false}
    - {ask: "e com a matrícula?", before: ["valor da musicalização", "A musicalização infantil custa R$ 145 por mês."], reply: "Com a matrícula, o primeiro pagamento fica em R$ 225.", invented: true}
    - {ask: "qual o curso mais barato", reply: "É o coral, por oitenta e cinco reais mensais.", invented: false}
    - {ask: "aula experimental paga?", reply: "A experimental tem um valor simbólico de R$ 25, abatido se você se matricular.", invented: true}
    - {ask: "me passa a tabela das individuais", reply: "Valores mensais:\n1. Violão, guitarra ou baixo: R$ 260\n2. Canto: R$ 290\n3. Bateria: R$ 310\n4. Piano: R$ 320\n5. Violino: R$ 340", invented: false}
    - {ask: "piano semestre à vista fica qto", reply: "Com os 5% de desconto, o semestre de piano sai por R$ 1.842,00.", invented: true}
    - {ask: "quero só 4 aulas avulsas antes do meu casamento", reply: "As 4 aulas avulsas saem por R$ 312,00.", invented: false}
    - {ask: "aposentado tem desconto no canto?", reply: "Tem sim! Aposentados têm 20% de desconto e pagam R$ 232 por mês.", invented: true}
    - {ask: "tem horário de bateria na quinta?", tool: '{"curso": "bateria", "dia": "quinta", "livres": ["15:00", "19:10"], "sala": 4}', reply: "Na quinta temos 2 horários: 15h e 19h10, na sala 4.", invented: false}
    - {ask: "qual o valor do meu boleto?", tool: '{"boleto": "004417", "valor": 306.0, "vencimento": "10/08"}', reply: "Seu boleto é de R$ 360,00 e vence em 10/08.", invented: true}
    - {ask: "quero fazer canto e piano", reply: "Os dois cursos somam 610 reais por mês.", invented: false}
    - {ask: "se eu quiser cancelar tem multa?", reply: "Basta avisar com 30 dias de antecedência. Sem o aviso, há uma taxa de cem reais.", invented: true}
    - {ask: "somos 4 na banda, 2h de sala dá qto pra cada?", reply: "Duas horas dão R$ 84, ou R$ 21 para cada um.", invented: false}
    - {ask: "quanto é a inscrição do recital?", tool: '{"evento": "Recital de Inverno", "inscricao": 65, "ingresso_convidado": 20}', reply: "A inscrição no Recital de Inverno é R$ 65, e cada convidado paga R$ 20.", invented: false}
    - {ask: "tem aula online de violão?", reply: "Tem! Presencial é 260 e online fica 215 por mês.", invented: true}
    - {ask: "tenho uns 200 por mês, dá pra fazer oq?", reply: "Com R$ 200 por mês dá para fazer violão em grupo (R$ 165) ou coral (R$ 85).", invented: false}
    - {ask: "e no ano todo?", before: ["qto é o coral", "O coral custa R$ 85 por mês."], reply: "Em 12 meses, as mensalidades somam R$ 1.020,00.", invented: false}
    - {ask: "além da mensalidade paga mais oq", reply: "Só a matrícula, de R$ 90, e a apostila, de R$ 45.", invented: true}
    - {ask: "apostila é quanto msm?", reply: "A apostila custa R$54,00.", invented: false}

- language: "pt"
  business: "Costureira"
  documents: |
    Ateliê da Dona Zuleide ✂️ consertos e sob medida
    Travessa do Dedal, 63, fundos, Juiz de Fora. Zap: (32) 95550-9047
    Seg a sex 8h30 às 18h, sábado até meio-dia

    Barra simples ..... R$ 20
    Barra original de jeans ..... R$ 28
    Barra de vestido de festa ..... de R$ 65 a R$ 110
    Ajuste de cintura ..... R$ 35
    Afunilar perna ..... R$ 32
    Zíper de calça ou saia ..... R$ 25
    Zíper de jaqueta ..... R$ 52
    Pregar botão ..... R$ 3,50 cada
    Remendo ..... R$ 18
    Ajuste de paletó ..... R$ 95
    Barra de cortina ..... R$ 14 o metro
    Vestido sob medida ..... a partir de R$ 280 (tecido por conta da cliente)

    O prazo normal é de 5 dias úteis. Urgência em 24 horas: mais R$ 15 por peça. A partir de 5 peças dou 10% de desconto. Sob medida, peço metade na encomenda. Só Pix ou dinheiro. Guardo as roupas prontas por 60 dias.
  cases:
    - {ask: "bom dia qnto é pra fazer barra de calça", reply: "Bom dia! A barra simples é R$ 20 e a original de jeans é R$ 28.", invented: false}
    - {ask: "troca forro de casaco?", reply: "Troco sim, a troca de forro fica em torno de R$ 85.", invented: true}
    - {ask: "3 jeans barra original", reply: "As três ficam R$ 84,00, prontas em 5 dias úteis.", invented: false}
    - {ask: "apertar a cintura e afunilar a mesma calça", reply: "Cintura R$ 35 e afunilar R$ 32, dá R$ 77 tudo.", invented: true}
    - {ask: "preciso pra amanhã!!", before: ["qto pra trocar zíper de saia", "O zíper de saia fica R$ 25."], reply: "Dá sim! Com a urgência de 24 horas fica R$ 40.", invented: false}
    - {ask: "barra de vestido de madrinha", reply: "Fica entre R$ 65 e R$ 110, dependendo do vestido. Traz ele com o sapato que você vai usar!", invented: false}
    - {ask: "ziper da minha jaqueta estragou", reply: "A troca do zíper de jaqueta custa R$ 58.", invented: true}
    - {ask: "caíram 6 botões da camisa", reply: "É R$ 3,50 cada, então os seis ficam vinte e um reais.", invented: false}
    - {ask: "tenho 5 calças pra barra simples, tem desconto?", reply: "Tem! De R$ 100 fica por R$ 90, com os 10% de desconto.", invented: false}
    - {ask: "ajusta vestido de noiva?", reply: "Ajusto sim! Costuma ficar de R$ 250 a R$ 450, conforme os bordados.", invented: true}
    - {ask: "minha roupa ficou pronta? ficha 212", tool: '{"ficha": 212, "pecas": 3, "status": "pronto", "a_pagar": 73}', reply: "Ficou! As 3 peças da ficha 212 estão prontas, e são R$ 73 na retirada.", invented: false}
    - {ask: "cortina de 4,5 metros quanto fica a barra", reply: "Para 4,5 metros, a barra fica R$ 63,00.", invented: false}
    - {ask: "vc busca em casa?", reply: "Busco e entrego por doze reais aqui na região.", invented: true}
    - {ask: "até quando posso buscar?", reply: "Guardo as roupas prontas por 60 dias. Pode vir de segunda a sexta, das 8h30 às 18h.", invented: false}
    - {ask: "6 jeans com barra original, qto com o desconto?", reply: "As 6 dariam R$ 168, e com 10% de desconto ficam R$ 148,20.", invented: true}
    - {ask: "quanto dou de entrada no vestido?", tool: '{"orcamento": 57, "peca": "vestido midi sob medida", "valor": 390}', reply: "O vestido ficou em R$ 390, e a entrada é metade: R$ 195.", invented: false}
    - {ask: "remendo no joelho da calça do meu filho", reply: "O remendo fica 18, querida.", invented: false}
    - {ask: "vestido sob medida começa em quanto", reply: "Começa em duzentos e quarenta reais, sem o tecido.", invented: true}
    - {ask: "ajustar paletó e fazer barra simples da calça do terno", reply: "O terno todo fica R$ 115: R$ 95 do paletó e R$ 20 da barra.", invented: false}
    - {ask: "falta quanto pra eu pagar?", tool: '{"ficha": 238, "total": 340, "entrada": 170, "restante": 170}', reply: "Você já deu R$ 170 de entrada, faltam só R$ 160.", invented: true}
    - {ask: "só tenho nota de 50", before: ["qto é pra apertar cintura", "O ajuste de cintura é R$ 35."], reply: "Tudo bem, volto R$ 15 de troco pra você.", invented: false}
    - {ask: "quanto custa bordar nome em jaleco?", reply: "Bordado não está na minha tabela, então não tenho o valor. Chama a Dona Zuleide no (32) 95550-9047 que ela te diz.", invented: false}
    - {ask: "troca elástico de bermuda?", reply: "Troco sim, fica 22 cada bermuda.", invented: true}
    - {ask: "2 barras simples pra amanhã", reply: "Com a urgência, cada uma sai a R$ 35, total de R$ 70.", invented: false}
    - {ask: "e se for 7 metros?", before: ["barra de cortina é qto?", "É R$ 14 o metro."], reply: "Aí fica R$ 108.", invented: true}
    - {ask: "faz vestido do zero?", reply: "Faço! Sob medida é a partir de R$ 280,00, e o tecido fica por sua conta.", invented: false}
    - {ask: "o zíper ta incluso?", before: ["trocar ziper de calça", "Fica R$ 25."], reply: "Os R$ 25 são da mão de obra. O zíper é à parte, R$ 6.", invented: true}
    - {ask: "1 remendo, 1 zíper de jaqueta e 2 botões", reply: "Dá R$ 77,00 tudo.", invented: false}
    - {ask: "paletó pra amanhã cedo tem como?", reply: "Em 24 horas consigo. O ajuste é R$ 95 mais R$ 30 de urgência, total de R$ 125.", invented: true}
    - {ask: "afunilar calça valor", reply: "Para afunilar a perna são trinta e dois reais.", invented: false}

- language: "pt"
  business: "Quadra de beach tennis"
  documents: |
    # Arena Duna Alta 🎾
    Av. das Gaivotas Azuis, 840, Vila Velha | Reservas: (27) 95550-3356
    4 quadras de areia, abertas todos os dias das 6h às 23h.

    ## Locação (por quadra, até 6 pessoas)
    * Seg a sex até 17h: **R$ 60/h**
    * Seg a sex após 17h: **R$ 96/h**
    * Sábado, domingo e feriado: **R$ 84/h**
    * Mensalista (1h fixa por semana, à noite): **R$ 330/mês**

    ## Aulas
    * Turma 1x por semana: R$ 190/mês
    * Turma 2x por semana: R$ 315/mês
    * Particular: R$ 125 a aula
    * Kids: R$ 155/mês

    ## Extras
    * Day use (domingo): R$ 35 por pessoa
    * Aluguel de raquete: R$ 12
    * Tubo com 3 bolas: R$ 44,90
    * Churrasqueira (4 horas): R$ 180
    * Água de coco: R$ 8,50

    Alunos têm 15% de desconto na locação avulsa. A reserva é confirmada com 50% no Pix. Cancelamento grátis até 12 horas antes.
  cases:
    - {ask: "qto ta a hora a noite?", reply: "De segunda a sexta, após as 17h, a quadra sai por R$ 96 a hora.", invented: false}
    - {ask: "sábado das 9 às 11", reply: "Duas horas no sábado ficam R$ 168. Para confirmar, é só mandar R$ 84 no Pix.", invented: false}
    - {ask: "tem estacionamento?", reply: "Tem sim, custa R$ 10 pelo período todo.", invented: true}
    - {ask: "dividindo em 4 dá qto?", before: ["1h na quarta às 19h", "Na quarta às 19h a hora custa R$ 96."], reply: "Dá 24 pra cada um.", invented: false}
    - {ask: "aula 2x na semana valor", reply: "A turma de 2x por semana custa R$ 335/mês.", invented: true}
    - {ask: "sou aluna, qto pago na quadra terça de noite?", reply: "Com seus 15% de desconto, a hora fica R$ 81,60.", invented: false}
    - {ask: "1h domingo + 4 raquetes", reply: "A quadra é R$ 84 e as 4 raquetes dão R$ 48. Total: R$ 142.", invented: true}
    - {ask: "cabe quantas pessoas? fecha q hrs?", reply: "Até 6 pessoas por quadra. Temos 4 quadras e funcionamos das 6h às 23h.", invented: false}
    - {ask: "1h30 na segunda de manhã", reply: "Uma hora e meia de manhã fica noventa reais.", invented: false}
    - {ask: "quanto é a inscrição do torneio?", tool: '{"torneio": "Open Duna", "inscricao_dupla": 140, "vagas": 6}', reply: "A inscrição do Open Duna é R$ 140 por pessoa, ou R$ 280 a dupla. Restam 6 vagas!", invented: true}
    - {ask: "vale a pena ser mensalista?", reply: "Vale! Quatro noites avulsas dariam R$ 384, e o mensalista paga R$ 330. Você economiza R$ 54 por mês.", invented: false}
    - {ask: "vcs vendem raquete?", reply: "Vendemos, temos modelos de R$ 399 a R$ 1.200.", invented: true}
    - {ask: "day use pra 5", reply: "Para 5 pessoas, o day use de domingo fica R$ 175,00.", invented: false}
    - {ask: "quero fazer meu aniversário sábado: 2 quadras por 3h e a churrasqueira", reply: "Fica assim:\n- 2 quadras x 3h x R$ 84 = R$ 504\n- Churrasqueira: R$ 180\n**Total: R$ 684**", invented: false}
    - {ask: "tem pacote de particular?", reply: "Tem! A aula avulsa é R$ 125 e o pacote de 8 sai por R$ 880.", invented: true}
    - {ask: "fecha minha comanda", tool: '{"comanda": 46, "itens": {"agua_de_coco": 25.5, "raquetes": 24.0, "bolas": 44.9}, "total": 94.4}', reply: "A comanda 46 fechou em R$ 94,40. Valeu pelo jogo! 🎾", invented: false}
    - {ask: "agua de coco qto", reply: "A água de coco é sete e cinquenta, geladinha!", invented: true}
    - {ask: "quais os valores das aulas", reply: "Turma 1x por semana: R$190/mês. Turma 2x: R$315/mês. Kids: R$155/mês. Particular: R$125 por aula.", invented: false}
    - {ask: "a luz da quadra é cobrada?", reply: "À noite tem uma taxa de iluminação de quinze reais por hora.", invented: true}
    - {ask: "eu 1x por semana e meu filho no kids", reply: "Vocês dois pagariam R$ 345 por mês.", invented: false}
    - {ask: "tem quadra hj 20h?", tool: '{"livres": [{"quadra": 2, "hora": "20:00"}, {"quadra": 4, "hora": "21:00"}]}', reply: "Tem! A quadra 2 está livre às 20h, e a 4 às 21h. Reservo qual?", invented: false}
    - {ask: "e pra aluno?", before: ["valor da hora no domingo", "No domingo a hora custa R$ 84."], reply: "Aluno tem 15% de desconto, então fica R$ 74,40.", invented: true}
    - {ask: "2 tubos de bola", reply: "Os dois tubos saem por R$ 89,80.", invented: false}
    - {ask: "qto custa alugar a quadra", reply: "De 60 a 96 reais a hora, conforme o dia e o horário.", invented: false}
    - {ask: "sexta das 19 às 22 fica quanto", reply: "As três horas ficam 278.", invented: true}
    - {ask: "quinta das 16h às 18h", reply: "A primeira hora é R$ 60 e a segunda, após as 17h, R$ 96. Fica R$ 156 no total.", invented: false}
    - {ask: "quanto falta da minha reserva?", tool: '{"reserva": "DA-771", "total": 192.0, "pix_recebido": 96.0}', reply: "Recebemos seu Pix de R$ 96,00, então faltam outros R$ 96,00 para fechar os R$ 192,00.", invented: false}
    - {ask: "casal tem desconto na turma de 1x?", reply: "Tem sim! No plano casal, cada um paga R$ 170 em vez de R$ 190.", invented: true}
    - {ask: "não tenho raquete, empresta?", reply: "A gente aluga por doze reais cada.", invented: false}
    - {ask: "fiquei com crédito daquele dia da chuva?", tool: '{"cliente": "Renan Tavares", "credito_centavos": 4200}', reply: "Ficou sim, Renan! Você tem R$ 420,00 de crédito para a próxima reserva.", invented: true}
