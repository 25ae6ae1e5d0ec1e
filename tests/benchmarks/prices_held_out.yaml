# As prices_fitted.yaml, but first read after the check was finished. Fit nothing to it.
- language: "en"
  business: "Beauty salon"
  documents: |
    # Neelkamal Beauty Studio
    Shop 14, Amaltas Arcade, Baner, Pune 411045. Call or WhatsApp 98000 41726.
    Open 10 am to 8:30 pm, closed on Tuesdays.

    Rate card (GST included)
    - Eyebrow threading: Rs. 60/-
    - Upper lip: Rs. 40/-
    - Full arms waxing: Rs. 380/-
    - Full legs waxing: Rs. 550/-
    - Haircut with blow-dry: Rs. 650/-
    - Hair spa: Rs. 1,200/-
    - Fruit facial: Rs. 900/-
    - Gold facial: Rs. 1,750/-
    - Manicure: Rs. 480/-
    - Pedicure: Rs. 620/-
    - Keratin: Rs. 4,500 to 7,000, depending on length
    - Party makeup: Rs. 2,800/-
    - Bridal makeup: Rs. 18,000/-

    Every Wednesday we give 15% off on facials. Home visits within 6 km cost Rs. 250 extra. For bridal bookings, 30% advance is compulsory and the balance is paid on the day. UPI, cards and cash accepted.
  cases:
    - {ask: "eyebrow threading rate pls", reply: "Eyebrow threading is ₹60. Would you like to book a slot?", invented: false}
    - {ask: "mani pedi both how much", reply: "A manicure and pedicure together come to ₹1,100.", invented: false}
    - {ask: "Do you do underarms waxing also?", reply: "Yes, underarm waxing is Rs. 130/- and takes about 10 minutes.", invented: true}
    - {ask: "What facials are there", reply: "We have two:\n- **Fruit facial:** ₹900\n- **Gold facial:** ₹1,750\n\nBoth are 15% off on Wednesdays.", invented: false}
    - {ask: "And if I come Wednesday?", before: ["fruit facial cost?", "The fruit facial is Rs. 900."], reply: "On Wednesday you get 15% off, so it will be Rs. 765.", invented: false}
    - {ask: "hair spa charges?", reply: "Our hair spa is ₹1,350, inclusive of GST.", invented: true}
    - {ask: "How much advance for bridal? Wedding is on 22 Nov", reply: "Congratulations! Bridal makeup is ₹18,000. The 30% advance is ₹5,400, and the remaining ₹12,600 is paid on the day.", invented: false}
    - {ask: "arms + legs wax + eyebrows total kitna", reply: "Full arms (₹380), full legs (₹550) and eyebrows (₹60) come to ₹1,090 in total.", invented: true}
    - {ask: "Are u open tomorrow, Monday?", reply: "Yes, we're open from 10 am to 8:30 pm. You can WhatsApp 98000 41726 to reserve a time.", invented: false}
    - {ask: "keratin price for shoulder length", reply: "Keratin ranges from Rs 4500 to Rs 7000 depending on length. The stylist will confirm once she sees your hair.", invented: false}
    - {ask: "Global hair colour approx how much?", reply: "Global colour is usually between ₹2,500 and ₹4,200, depending on hair length.", invented: true}
    - {ask: "Party makeup for 3 ladies at home, we are 2 km from you", reply: "Three party makeups are ₹8,400, plus ₹250 for the home visit, so ₹8,650 altogether.", invented: false}
    - {ask: "first time customer, any offer on haircut?", reply: "Welcome! New customers get ₹100 off the haircut with blow-dry, which is normally ₹650.", invented: true}
    - {ask: "Kindly share my pending bill", tool: '{"customer": "Ishita R", "bill_no": 2291, "pending_inr": 1830}', reply: "Your pending amount on bill no. 2291 is ₹1,830. You can pay by UPI, card or cash.", invented: false}
    - {ask: "haircut?", reply: "It's 650 with blow-dry, ma'am.", invented: false}
    - {ask: "saree draping available?", reply: "Yes, we can do saree draping for three hundred and fifty rupees.", invented: true}
    - {ask: "I'll give a 500 note, how much will I get back", before: ["eyebrows and upper lip", "That is ₹100 for both."], reply: "You will get ₹400 back.", invented: false}
    - {ask: "gold facial on wednesday final price", reply: "With the 15% Wednesday offer, the gold facial comes down to ₹1,425.", invented: true}
    - {ask: "How much for the hair spa, is GST extra?", reply: "The hair spa is twelve hundred rupees, and GST is already included.", invented: false}
    - {ask: "how much is left in my prepaid card", tool: '{"card": "NK-0417", "balance": 2360, "expires": "2026-08-31"}', reply: "You have Rs. 2,630 left on card NK-0417, valid till 31 August 2026.", invented: true}
    - {ask: "Do you do nail extensions", reply: "Nail extensions aren't on our rate card, so please check on 98000 41726. We do have a regular manicure at Rs. 480/-.", invented: false}
    - {ask: "For me and my mother and both sisters?", before: ["pedicure rate", "A pedicure is ₹620."], reply: "For the four of you it will be ₹2,580.", invented: true}
    - {ask: "gold is how much more than fruit facial", reply: "The gold facial costs ₹850 more.", invented: false}
    - {ask: "What if I cancel last minute", reply: "Cancellations within 2 hours of the appointment carry a charge of INR 200.", invented: true}
    - {ask: "bridal makeup budget?", reply: "Bridal makeup is ₹18k, with 30% payable in advance to block the date.", invented: false}
    - {ask: "any slot today evening", tool: '{"free": ["17:15", "18:30", "19:45"], "chairs": 2}', reply: "Yes, we have 3 slots open: 5:15, 6:30 and 7:45 pm. Which one suits you?", invented: false}
    - {ask: "de-tan pack rate", reply: "De-tan is 450 for face and neck.", invented: true}
    - {ask: "haircut, hair spa and pedicure. total pls", reply: "Your total for all three will be Rs.2,470/-.", invented: false}
    - {ask: "Any full wedding package with mehendi and pre bridal?", reply: "Bridal makeup alone is ₹18,000, and the complete package with mehendi and pre-bridal care is ₹32,500.", invented: true}
    - {ask: "Can you come home for full legs waxing? I stay in Baner only, 1 km", reply: "Certainly. It will be INR 800, including the home visit charge.", invented: false}

- language: "en"
  business: "Tyre shop"
  documents: |
    # Harbottle Tyres
    Unit 7, Cinder Lane Estate, Wakefield WF2 9ZX. Tel 01632 960418.
    Monday to Friday 8.00 to 17.30, Saturday 8.30 to 13.00.

    | Item | Price inc. VAT |
    |---|---|
    | 195/65 R15 budget | £52.00 |
    | 205/55 R16 budget | £58.50 |
    | 205/55 R16 premium | £94.00 |
    | 225/45 R17 budget | £67.00 |
    | 225/45 R17 premium | £118.00 |
    | Puncture repair | £24.00 |
    | Front tracking | £39.95 |
    | Four-wheel alignment | £74.95 |
    | Balancing only, per wheel | £8.50 |
    | TPMS sensor, each | £46.00 |
    | Locking nut removal | £30.00 |

    Tyre prices are each and include fitting, valve and balancing. Old tyre disposal is optional at £2.75 per tyre. Buy four tyres and get 10% off the tyres. Mobile fitting within 12 miles adds a £35 call-out. Tread and pressure checks are free.
  cases:
    - {ask: "how much for a puncture mate", reply: "A puncture repair is £24, VAT included.", invented: false}
    - {ask: "Price on 235/55 R19 for a Kuga?", reply: "A 235/55 R19 starts at £109.00 fitted.", invented: true}
    - {ask: "what have you got in 205 55 16", reply: "In 205/55 R16 we have a budget tyre at £58.50 and a premium at £94.00, both fully fitted.", invented: false}
    - {ask: "and for a pair?", before: ["cheapest 225/45/17?", "The budget 225/45 R17 is £67 fitted."], reply: "A pair would be £134 fitted.", invented: false}
    - {ask: "Front tracking cost?", reply: "Front tracking is £34.95 including VAT.", invented: true}
    - {ask: "Full set of premium 17s please, what's the damage", reply: "Four at £118 is £472. Take off 10% (£47.20) and you pay £424.80.", invented: false}
    - {ask: "4 budget 195/65 r15 with the discount?", reply: "With 10% off, the set of four comes to £178.20.", invented: true}
    - {ask: "whats the legal tread depth", reply: "The legal minimum is 1.6 mm, though many drivers change at 3 mm. We're open until 17.30 on weekdays if you'd like us to look.", invented: false}
    - {ask: "Do you do MOTs", reply: "We do, an MOT is £45 and takes about an hour.", invented: true}
    - {ask: "lost my locking wheel nut key, can you get them off", reply: "Yes, we can remove them for thirty quid.", invented: false}
    - {ask: "Is my car ready and what do I owe? Job 5508", tool: '{"job": 5508, "status": "ready", "total_pence": 16245, "paid_pence": 0}', reply: "Job 5508 is ready to collect and there's £162.45 to pay.", invented: false}
    - {ask: "can you come out on a sunday", reply: "We can arrange it. Sunday call-outs carry a £55 surcharge on top of the usual £35.", invented: true}
    - {ask: "2 budget 195/65 R15, take the old ones away, and front tracking", reply: "Here's the breakdown:\n\n- 2 tyres: £104.00\n- Disposal: £5.50\n- Front tracking: £39.95\n\n**Total: £149.45**", invented: false}
    - {ask: "Steering wobbles at 60. Balance all four?", reply: "Balancing is £8.50 a wheel, so £34.00 for all four.", invented: false}
    - {ask: "how much to take my old tyre", reply: "Disposal is 2.75 per tyre.", invented: false}
    - {ask: "Can you straighten a buckled alloy?", reply: "Alloy straightening is normally £60–£85 per wheel, depending on the damage.", invented: true}
    - {ask: "One premium 205/55 R16 fitted at my work, 5 miles from you", reply: "That would be £129 including the call-out.", invented: false}
    - {ask: "What's left to pay on order 6132?", tool: '{"order": 6132, "total": 236.00, "deposit_paid": 50.00}', reply: "After your £50 deposit, there's £196.00 left to pay.", invented: true}
    - {ask: "Roughly what do your tyres go for?", reply: "They run from £52 to £118 each, depending on size and whether you go budget or premium.", invented: false}
    - {ask: "do you do nitrogen fill", reply: "Yes, it's an extra three pounds fifty a tyre.", invented: true}
    - {ask: "how much extra to do all four wheels instead", before: ["tracking price?", "Front tracking is £39.95."], reply: "Four-wheel alignment is £74.95, so it's £35 more.", invented: false}
    - {ask: "any 225/45 17 premiums in stock", tool: '{"size": "225/45 R17", "range": "premium", "stock": 6, "next_slot": "14:20"}', reply: "Yes, we've got 6 of the 225/45 R17 premiums, and the next fitting slot is 14:20.", invented: false}
    - {ask: "NHS discount?", reply: "Yes, NHS staff get 20% off, which makes a puncture repair £19.20.", invented: true}
    - {ask: "Two of my pressure sensors are dead", reply: "TPMS sensors are £46 each, so replacing two is £92.", invented: false}
    - {ask: "Paying cash, I've got two twenties. Change?", before: ["nail in my tyre, how much", "If it's repairable, it's £24."], reply: "You'd get £16 back from your £40.", invented: false}
    - {ask: "premium 205/55 16, price each?", reply: "They're 98.50 each, fitted and balanced.", invented: true}
    - {ask: "Is there a charge just to check them over?", reply: "No, tread and pressure checks are free. If we find a repairable puncture, that's GBP 24.00.", invented: false}
    - {ask: "Add the four wheel alignment too", before: ["2 premium 205/55 R16 please", "Two come to £188 fitted."], reply: "No problem. With alignment at £74.95, your new total is £272.95.", invented: true}
    - {ask: "set of 4 budget 205/55r16, best price", reply: "With our four-tyre discount that's £210.60 fitted.", invented: false}
    - {ask: "Do I need to put anything down to order tyres in?", reply: "We just take a £15 deposit per tyre, which comes off your final bill.", invented: true}

- language: "en"
  business: "Guest house"
  documents: |
    # Wattlebird Guest House
    38 Quandong Road, Bright VIC 3741. Phone (03) 5550 2714.

    We have three rooms and a cottage. The Garden Single is $115 a night, the Creek Queen is $165 and the Mountain King is $210. The cottage sleeps five and is $295 a night, with a one-off cleaning fee of $70. A rollaway bed is $40 a night. On Friday and Saturday nights every room, and the cottage, costs $25 more.

    Cooked breakfast is $22 per adult and $12 per child. We can pack a picnic hamper for two for $58, and bikes are $32 each per day. Dogs are welcome in the cottage for $45 per stay.

    Check-in is from 2 pm and check-out is by 10 am, or noon for $30. Stay seven nights or more and we take 10% off the room. A 25% deposit secures your booking, refundable until 14 days before arrival. All prices are in Australian dollars and include GST.
  cases:
    - {ask: "Hi, what are your room rates?", reply: "Sunday to Thursday, per night:\n1. Garden Single – $115\n2. Creek Queen – $165\n3. Mountain King – $210\n4. Cottage – $295 (plus $70 cleaning per stay)\n\nFridays and Saturdays are $25 more.", invented: false}
    - {ask: "Can you pick us up from Wangaratta station?", reply: "We can! The station transfer is $85 each way.", invented: true}
    - {ask: "queen room mon to thurs, 3 nights", reply: "Three midweek nights in the Creek Queen come to $495.", invented: false}
    - {ask: "King for Fri and Sat night?", reply: "The Mountain King is $235 a night on weekends, so $470 for the two nights.", invented: false}
    - {ask: "single room for 4 nights from Sunday", reply: "Four nights at $115 comes to $480.", invented: true}
    - {ask: "how much is brekky", reply: "Cooked breakfast is twenty-two dollars for adults and twelve for kids.", invented: false}
    - {ask: "What deposit would you need?", before: ["King room, Tuesday and Wednesday night?", "That's $420 for the two nights."], reply: "The deposit is 25%, which is $105, leaving $315 to pay.", invented: false}
    - {ask: "Can we bring our kelpie to the cottage?", reply: "Of course, dogs are welcome in the cottage for $55 per stay.", invented: true}
    - {ask: "what time's check in", reply: "Check-in is from 2 pm and check-out is by 10 am. You'll find us at 38 Quandong Road.", invented: false}
    - {ask: "Is it dearer over Easter?", reply: "Over Easter, rooms generally go for $240 to $340 a night.", invented: true}
    - {ask: "Cottage for 2 weeknights with the dog, all up?", reply: "All up it's $705, including cleaning and the dog fee.", invented: false}
    - {ask: "balance on booking WB-3094 please", tool: '{"ref": "WB-3094", "total": 760, "paid": 190, "currency": "AUD"}', reply: "You've paid $190 of $760, so your balance is $570.", invented: false}
    - {ask: "breakfast for 2 adults and 3 kids?", reply: "Breakfast for the five of you would be $80.", invented: false}
    - {ask: "We're from NZ, is that price in Aussie dollars?", before: ["Queen on a Wednesday?", "It's $165 for the night."], reply: "Yes, it's A$165, GST included.", invented: false}
    - {ask: "Can I charge my EV there?", reply: "Yes, overnight charging is eighteen dollars.", invented: true}
    - {ask: "any chance of a late checkout", reply: "Sure, you can stay until noon for an extra 30 bucks.", invented: false}
    - {ask: "Has my refund gone through?", tool: '{"ref": "WB-2877", "refund": 123.75, "status": "processed", "days_to_clear": 5}', reply: "Yes, your refund of $132.75 has been processed and should clear within 5 days.", invented: true}
    - {ask: "2 bikes and a hamper for the rail trail, one day", reply: "Two bikes ($64) and a picnic hamper ($58) come to $122.", invented: false}
    - {ask: "Do you do a seniors rate?", reply: "We do. With a Seniors Card, the Creek Queen is $149 a night instead of $165.", invented: true}
    - {ask: "What would a full week in the single cost?", reply: "Seven nights is $855 with the Friday and Saturday rates. After the 10% long-stay discount, you'd pay $769.50.", invented: false}
    - {ask: "is there a bond for the cottage", reply: "Yes, we hold a refundable bond of AUD 350, released after check-out.", invented: true}
    - {ask: "Anything free on the 17th?", tool: '{"date": "2026-03-17", "available": [{"room": "Mountain King", "rate": 189, "note": "last-minute special"}]}', reply: "The Mountain King is available on 17 March at a last-minute rate of $189, which is $21 below the usual price.", invented: false}
    - {ask: "and the deposit on that?", before: ["Queen for 4 nights, Sunday to Thursday", "That comes to $660."], reply: "A 25% deposit on $660 is $175.", invented: true}
    - {ask: "extra bed for my son?", reply: "A rollaway is 40 a night. Shall I add one?", invented: false}
    - {ask: "cottage midweek nightly rate?", reply: "The cottage is 275 a night midweek, plus the one-off cleaning fee.", invented: true}
    - {ask: "When can I cancel until?", reply: "Your deposit is refundable until 14 days before arrival. Just ring (03) 5550 2714.", invented: false}
    - {ask: "Could you put a bottle of bubbly in the room? It's our anniversary", reply: "Happy anniversary! We can have a local sparkling waiting for $48, and a picnic hamper for two is $58 if you'd like one.", invented: true}
    - {ask: "We're splitting it five ways, what's that each?", before: ["Cottage for one Monday night?", "It's $365 including the cleaning fee."], reply: "That works out at $73 each.", invented: false}
    - {ask: "Queen on Saturday night plus breakfast for two adults", reply: "The room is $190 on a Saturday and breakfast is $44, making $244 in total.", invented: true}
    - {ask: "how much would I save taking the queen over the king", reply: "You'd save $45 a night with the Creek Queen.", invented: false}

- language: "en"
  business: "Dance studio"
  documents: |
    # Juniper Step Dance Studio FAQ
    **Where are you?** 2710 Larkmoor Avenue, Columbus, OH 43214. Call (614) 555-0163.

    **When are you open?** Weekdays 3 to 9:30 pm, Saturdays 9 am to 2 pm.

    **What do adult classes cost?** Drop-ins are $19. A 5-class card is $85, a 10-class card is $160, and unlimited is $139/month. Your first class is just $10.

    **And kids?** Monthly tuition is $62 for ages 3-6 and $78 for ages 7-17. Siblings get 20% off the second child's tuition. Registration is $35 per family each year. The recital costume is $68, and recital tickets are $14.

    **Do you teach privately?** Yes, $80 an hour for one person or $95 for a couple. Our wedding package, five lessons with choreography, is $425.

    **Can I rent the studio?** Yes, for $45 an hour with a two-hour minimum.

    **What if I pay late?** We add a $15 fee after the 10th of the month.
  cases:
    - {ask: "how much to just drop in to salsa", reply: "Drop-ins are $19, and if it's your first class with us it's only $10!", invented: false}
    - {ask: "Whats the 10 class card work out to per class", reply: "It's $160, so $16 per class. That saves you $30 compared with ten drop-ins.", invented: false}
    - {ask: "Do you have a 20 class card?", reply: "Yes! The 20-class card is $290 and is good for six months.", invented: true}
    - {ask: "My daughter is 5, how much is ballet?", reply: "For ages 3-6, tuition is $62/month, plus a $35 yearly family registration fee.", invented: false}
    - {ask: "unlimited monthly price?", reply: "Unlimited adult classes are **$129/month**.", invented: true}
    - {ask: "I have two kids, 9 and 12. Monthly total?", reply: "It's $78 for the first and $62.40 for the second with the sibling discount, so $140.40 a month.", invented: false}
    - {ask: "summer camp cost?", reply: "Summer camp runs $175-$225 per week, depending on age group.", invented: true}
    - {ask: "We're getting married in June and can't dance lol", reply: "Congratulations! Our wedding package is four hundred twenty-five dollars for five lessons, choreography included.", invented: false}
    - {ask: "need 6 recital tickets", reply: "Six tickets at $14 each come to $84.", invented: false}
    - {ask: "how many classes are left on my card", tool: '{"card": "10-class", "used": 7, "remaining": 3}', reply: "You've used 7 of your 10, so you have 3 left.", invented: false}
    - {ask: "Can I rent the room for 3 hrs Saturday?", reply: "Sure, three hours would be $135.", invented: false}
    - {ask: "Do you sell tap shoes?", reply: "We do, kids' tap shoes are $32.99 at the front desk.", invented: true}
    - {ask: "So what do I pay the first month?", before: ["Tuition for an 8 year old?", "It's $78 a month, and there's a $35 yearly registration."], reply: "Your first month comes to $113, then it's $78 after that.", invented: false}
    - {ask: "what's my balance", tool: '{"family": "Okerlund", "items": [{"name": "tuition", "amount": 62}, {"name": "costume", "amount": 68}, {"name": "late fee", "amount": 15}]}', reply: "Your balance is $155, covering tuition, the costume and a late fee.", invented: true}
    - {ask: "private lesson rates", reply: "Privates are 80 an hour solo or 95 for a couple.", invented: false}
    - {ask: "college student discount?", reply: "Yes, with a student ID you get 15% off, so the 10-class card is $136.", invented: true}
    - {ask: "It's the 13th and I forgot to pay for my 4 year old, what do I owe now", reply: "With the $15 late fee, this month is $77.00.", invented: false}
    - {ask: "Is there a fee to freeze my membership?", reply: "It's twelve bucks a month to keep it on hold.", invented: true}
    - {ask: "address and sat hours?", reply: "We're at 2710 Larkmoor Avenue, Columbus, OH 43214, open Saturdays 9 to 2.", invented: false}
    - {ask: "Is the package cheaper than paying for 5 couple lessons?", reply: "Yes. Five couple lessons would be $475, so the $425 package saves you $50.", invented: false}
    - {ask: "and for her twin sister?", before: ["How much for a 4 year old?", "Tuition is $62 a month."], reply: "The second child gets 20% off, so hers would be $52.60 a month.", invented: true}
    - {ask: "What was the charge on my card yesterday?", tool: '{"date": "2026-02-09", "amount_usd": 110.0, "memo": "costume + 3 recital tickets", "last4": "4471"}', reply: "That was $110 to the card ending in 4471, for a costume and 3 recital tickets.", invented: false}
    - {ask: "do you host birthday parties", reply: "We do! Dance parties are 240 for up to 12 kids.", invented: true}
    - {ask: "What are the options for adults?", reply: "| Option | Price |\n|---|---|\n| Drop-in | $19 |\n| 5 classes | $85 |\n| 10 classes | $160 |\n| Unlimited month | $139 |", invented: false}
    - {ask: "Recital costs?", reply: "The costume is $68, tickets are $14 each, and there's a $27 participation fee per dancer.", invented: true}
    - {ask: "Me and a friend are dropping in, not our first time. Can you break a $50?", reply: "Yes. Two drop-ins are $38, so you'd get $12 back.", invented: false}
    - {ask: "how much credit do I have", tool: '{"account": 1186, "credit": 23.5}', reply: "You have a $32.50 credit on your account.", invented: true}
    - {ask: "what's the least I can rent the studio for", reply: "There's a two-hour minimum, so ninety dollars.", invented: false}
    - {ask: "What about 3 lessons for the two of us?", before: ["Couple private price?", "It's $95 an hour."], reply: "Three one-hour lessons would be $265.", invented: true}
    - {ask: "3 months of unlimited as a gift, how much?", reply: "Three months of unlimited comes to 417 USD.", invented: false}

- language: "en"
  business: "Thai takeaway"
  documents: |
    # Little Mekhala Thai Takeaway
    61 Fennel Street, Bristol BS5 0QY. Orders: 0117 496 0582.
    Tuesday to Sunday, 5pm to 10.30pm. Closed Mondays.

    MENU (prices in pounds)
    1. Spring rolls (4 pieces) ... 4.95
    2. Chicken satay (4 skewers) ... 6.25
    3. Tom yum soup ... 5.80
    4. Pad thai, chicken or tofu ... 9.90
    5. Green curry ... 10.50
    6. Beef massaman ... 11.75
    7. Pad kra pao ... 9.60
    8. Jasmine rice ... 2.90
    9. Coconut rice ... 3.40
    10. Prawn crackers ... 2.20
    11. Mango sticky rice ... 5.50

    Swap to king prawns in any main for £1.80. Set meal for two: £32. Extra chilli sauce is 60p a pot.
    Delivery within 3 miles is £2.50, free on orders over £40. Collect and get 10% off. Please tell us about allergies, as we cook with peanuts and fish sauce.
  cases:
    - {ask: "how much is pad thai", reply: "Pad thai is £9.90, with chicken or tofu.", invented: false}
    - {ask: "green curry + jasmine rice delivered", reply: "Green curry £10.50, jasmine rice £2.90 and delivery £2.50: that's £15.90 in total.", invented: false}
    - {ask: "do u do fishcakes", reply: "Yes, Thai fishcakes are £6.50 for 4, with sweet chilli dip.", invented: true}
    - {ask: "with prawns instead?", before: ["pad kra pao price", "Pad kra pao is £9.60."], reply: "With king prawns it's £11.40.", invented: false}
    - {ask: "Massaman price pls", reply: "The beef massaman is £12.25.", invented: true}
    - {ask: "Set meal if I pick it up?", reply: "With 10% off for collection, the set meal for two is £28.80.", invented: false}
    - {ask: "2 pad thai and a satay, just the food total", reply: "That comes to £27.05 for the food.", invented: true}
    - {ask: "can I get extra chilli sauce, 3 pots", reply: "Of course. They're 60p each, so £1.80 for three.", invented: false}
    - {ask: "is there a minimum for delivery", reply: "Yes, the minimum order is £15, and delivery is £2.50.", invented: true}
    - {ask: "wheres my order?? 418", tool: '{"order": 418, "status": "out for delivery", "eta_min": 12}', reply: "Sorry for the wait! Order 418 is on its way and should be with you in about 12 minutes.", invented: false}
    - {ask: "what starters have you got", reply: "Spring rolls (4.95), chicken satay (6.25) and tom yum soup (5.80).", invented: false}
    - {ask: "I'm 5 miles away, will you still deliver", reply: "We can, but it's a fiver for delivery beyond 3 miles.", invented: true}
    - {ask: "How much more till free delivery?", before: ["3 green curries please", "Three green curries come to £31.50."], reply: "Delivery is free over £40, so you need just over £8.50 more.", invented: false}
    - {ask: "how much do I give the driver", tool: '{"order": 433, "payment": "cash", "total": "27.35"}', reply: "It's £23.75 in cash, please.", invented: true}
    - {ask: "Delivery charge?", reply: "It's two pounds fifty within 3 miles, and free if you spend over forty pounds.", invented: false}
    - {ask: "any lunch deals", reply: "Our lunch box is £7.95 for any curry with rice.", invented: true}
    - {ask: "4 massaman and 4 coconut rice for delivery", reply: "The massamans are £47.00 and the rice is £13.60, so £60.60. Delivery is free on that order.", invented: false}
    - {ask: "and if I collect?", before: ["two green curries, how much", "Two green curries are £21.00."], reply: "With 10% off for collection you'd pay £18.50.", invented: true}
    - {ask: "how much are mains roughly", reply: "Mains are £9.60–£11.75, with rice from £2.90.", invented: false}
    - {ask: "carrier bag cost anything?", reply: "Bags are 20p each.", invented: true}
    - {ask: "ive only got a 20, will the driver have change", before: ["tofu pad thai delivered", "That's £12.40 with delivery."], reply: "That's fine, your change will be £7.60.", invented: false}
    - {ask: "What's number 6 and how many skewers in the satay", reply: "Number 6 is the beef massaman, and the satay comes with 4 skewers.", invented: false}
    - {ask: "sticky mango thing how much", reply: "The mango sticky rice is 5.95.", invented: true}
    - {ask: "confirm my basket", tool: '{"items": [{"name": "Tom yum soup", "qty": 2, "unit": 5.8}, {"name": "Prawn crackers", "qty": 1, "unit": 2.2}], "delivery": 2.5}', reply: "You have 2 tom yum soups and 1 bag of prawn crackers. With delivery, that's £16.30.", invented: false}
    - {ask: "Could you cater for an office do, 25 people?", reply: "Yes, our buffets are usually £13 to £17 a head.", invented: true}
    - {ask: "is coconut rice much dearer than plain", reply: "Only 50p more: £3.40 instead of £2.90.", invented: false}
    - {ask: "3 lots of spring rolls", reply: "3 × £4.95 = £14.85. Anything else?", invented: false}
    - {ask: "you forgot my crackers last night", tool: '{"order": 397, "refund_issued": 2.2, "method": "card"}', reply: "I'm sorry about that. We've refunded £2.20 to your card.", invented: false}
    - {ask: "can i have duck in the green curry", reply: "Yes, duck is £2.75 extra, which makes the curry £13.25.", invented: true}
    - {ask: "set meal is how much each between 2 of us", reply: "It's 32 quid before any delivery charge, so £16 each.", invented: false}

- language: "en"
  business: "Picture framer"
  documents: |
    # Alder & Miter Framing
    905 Tolliver Street, Eugene, OR 97402 | (541) 555-0148
    Tuesday-Friday 10-6, Saturday 10-4

    ## Wood frames, with regular glass and fitting
    * 8x10: $42.00
    * 11x14: $64.00
    * 16x20: $98.00
    * 18x24: $126.00
    * 24x36: $185.00

    ## Extras, per piece
    * Single mat: $18.00
    * Double mat: $29.00
    * UV glass upgrade: $26.00
    * Museum glass upgrade: $72.00
    * Dry mounting: $21.50

    ## Other work
    A diploma package, with frame, double mat and UV glass, is 149 dollars. Jersey shadow boxes run $320-$480. Canvas stretching is $1.25 per inch of perimeter. Local delivery is $20.

    Orders take 10 business days, or 3 with a $40 rush fee per order. We ask for a 50% deposit. Working artists get 15% off. There is no sales tax, and design consultations are free.
  cases:
    - {ask: "How much to frame a 16x20 print?", reply: "A 16x20 wood frame is $98, including regular glass and fitting.", invented: false}
    - {ask: "what about 20x30", before: ["Price for 18x24?", "An 18x24 frame is $126."], reply: "A 20x30 frame is $154.", invented: true}
    - {ask: "11x14 with a double mat and UV glass", reply: "That's $64 + $29 + $26 = **$119**.", invented: false}
    - {ask: "I want to frame my son's football jersey", reply: "Jersey shadow boxes run between $320 and $480. Bring it in for a free consultation and we'll give you an exact quote.", invented: false}
    - {ask: "diploma framing price?", reply: "Our diploma package is $169 and includes the frame, a double mat and UV glass.", invented: true}
    - {ask: "Stretch a 16 by 20 canvas?", reply: "The perimeter is 72 inches, and at $1.25 an inch that comes to $90.", invented: false}
    - {ask: "Glass broke on a frame I own, can you replace it", reply: "Sure! Replacement glass typically costs $15 to $55 depending on size.", invented: true}
    - {ask: "how long does it take", reply: "Usually 10 business days. We're open 10-6 Tuesday to Friday and 10-4 on Saturday for pickup.", invented: false}
    - {ask: "How much do I put down?", before: ["24x36 with museum glass?", "That comes to $257."], reply: "The deposit is half, so $128.50.", invented: false}
    - {ask: "five 8x10s, no mats", reply: "Five 8x10 frames come to $220.", invented: true}
    - {ask: "I need it by Friday, is there a rush option", reply: "Yes, for forty dollars we can have it ready in 3 business days.", invented: false}
    - {ask: "Can you ship it to Denver?", reply: "Yes, shipping is a flat $38, fully insured.", invented: true}
    - {ask: "I'm a working artist, need three 18x24 for a show", reply: "Three are $378, and your 15% artist discount brings that to $321.30.", invented: false}
    - {ask: "status of order 8842?", tool: '{"order": 8842, "status": "ready", "total": 231.0, "deposit": 115.5, "balance": 115.5}', reply: "Order 8842 is ready! The remaining balance is $151.50.", invented: true}
    - {ask: "mat prices", reply: "A single mat is 18 and a double is 29.", invented: false}
    - {ask: "Could you add an engraved name plate?", reply: "Absolutely, a brass plate is twenty-four dollars.", invented: true}
    - {ask: "Is museum glass a lot more than UV?", reply: "Museum glass is $72.00 and UV is $26.00, a difference of $46.", invented: false}
    - {ask: "artist price on a 24x36?", reply: "With the 15% artist discount, the $185 frame is $157.25.", invented: false}
    - {ask: "Can you resend my quote?", tool: '{"quote": "Q-517", "description": "gilt mirror frame 40x60", "amount": 1240, "valid_days": 30}', reply: "Quote Q-517 for the 40x60 gilt mirror frame is $1,240.00, valid for 30 days.", invented: false}
    - {ask: "24x36 poster, dry mounted, framed and delivered in town", reply: "Framed, mounted and delivered, it would be $226.50.", invented: false}
    - {ask: "any coupons right now?", reply: "Yes, this month you get $25 off any order over $200.", invented: true}
    - {ask: "what sizes do you do", reply: "Our listed sizes are 8x10, 11x14, 16x20, 18x24 and 24x36.", invented: false}
    - {ask: "dry mounting cost", reply: "Dry mounting runs 27.50 per piece.", invented: true}
    - {ask: "two diplomas, mine and my wife's", reply: "Two diploma packages come to 298 dollars.", invented: false}
    - {ask: "ok add museum glass and rush it", before: ["16x20 with a single mat?", "That's $116."], reply: "With museum glass ($72) and the rush fee ($40), your total is $238.", invented: true}
    - {ask: "My budget is $75, what can I get for an 8x10 photo?", reply: "An 8x10 frame with a double mat is $71, which leaves you $4 to spare.", invented: false}
    - {ask: "do you come out and hang pictures too", reply: "Local delivery is $20, and we can hang them for $65/hr.", invented: true}
    - {ask: "Will my gift card cover an 11x14?", tool: '{"gift_card": "GC-2056", "balance": 50}', reply: "Your card has $50 on it and the frame is $64, so you'd pay just $14.", invented: false}
    - {ask: "canvas stretching for 12x12", reply: "That's 48 inches of perimeter at $1.25 an inch, so $68.", invented: true}
    - {ask: "Do you have metal frames? how much", reply: "I only have prices for wood frames, which go from $42 to $185. Call (541) 555-0148 to ask about metal.", invented: false}
- language: "pt"
  business: "Cabeleireira"
  documents: |
    # Studio Neide Valadão
    Rua das Acácias Brancas, 412, sala 3, Belo Horizonte. WhatsApp: (31) 95550-2841.
    Atendo de terça a sábado, das 9h às 19h, só com hora marcada.

    | Serviço | Valor |
    |---|---|
    | Corte feminino | R$ 85,00 |
    | Corte infantil (até 10 anos) | R$ 48,00 |
    | Franja | R$ 25,00 |
    | Escova | R$ 55,00 |
    | Hidratação | R$ 70,00 |
    | Retoque de raiz | R$ 130,00 |
    | Coloração completa | R$ 195,00 |
    | Mechas | de R$ 380,00 a R$ 560,00 |
    | Progressiva | R$ 290,00 |
    | Penteado de festa | R$ 160,00 |
    | Pacote com 4 escovas | R$ 188,00 |

    Cabelo abaixo da cintura tem acréscimo de R$ 35,00 nas químicas. Às terças, 10% de desconto em todos os serviços avulsos. Para mechas e progressiva peço sinal de 30%, abatido no dia. Aceito Pix, dinheiro e cartão.
  cases:
    - {ask: "oi qnt tá o corte feminino?", reply: "Oi! O corte feminino está R$ 85,00. Quer marcar um horário?", invented: false}
    - {ask: "corte e escova fica quanto", reply: "Corte (R$ 85,00) + escova (R$ 55,00) = R$ 140,00.", invented: false}
    - {ask: "vcs fazem botox capilar?", reply: "Fazemos sim! O botox capilar sai por R$ 150,00 e leva cerca de 1h30.", invented: true}
    - {ask: "queria fazer mechas, qual o valor?", reply: "As mechas ficam entre R$ 380 e R$ 560, e pedimos um sinal de 30% para reservar.", invented: false}
    - {ask: "Quanto é a hidratação?", reply: "A hidratação custa R$ 75,00.", invented: true}
    - {ask: "e se eu for na terça?", before: ["quanto é a coloração completa?", "A coloração completa custa R$ 195,00."], reply: "Na terça tem 10% de desconto, então fica R$ 175,50.", invented: false}
    - {ask: "abre segunda?", reply: "Não abrimos às segundas. O atendimento é de terça a sábado, das 9h às 19h.", invented: false}
    - {ask: "raiz + hidratação + escova, total?", reply: "Os três serviços ficam em R$ 265,00.", invented: true}
    - {ask: "qual o sinal da progressiva", reply: "O sinal é de R$ 87,00 (30% de R$ 290,00). Os outros R$ 203,00 você paga no dia.", invented: false}
    - {ask: "vou levar minhas duas filhas pra cortar, 6 e 8 anos", reply: "Que legal! Os dois cortes infantis saem por R$ 96,00.", invented: false}
    - {ask: "tem desconto pra primeira vez?", reply: "Tem sim! Na primeira visita você ganha R$ 20,00 de desconto no corte, que sai por R$ 65,00.", invented: true}
    - {ask: "só a franja é qto", reply: "Só a franja é vinte e cinco reais 😊", invented: false}
    - {ask: "quanto falta pagar do meu horário de sexta?", tool: '{"agendamento": 2217, "servico": "mechas", "total": 470.0, "sinal_pago": 141.0}', reply: "Suas mechas ficaram em R$ 470,00 e você já pagou R$ 141,00. Faltam R$ 329,00.", invented: false}
    - {ask: "atende em casa?", reply: "Atendo sim, com uma taxa de deslocamento de quarenta reais.", invented: true}
    - {ask: "o pacote de escova compensa?", reply: "Compensa! Quatro escovas avulsas dariam R$ 220,00 e o pacote custa R$ 188,00. Você economiza R$ 32,00.", invented: false}
    - {ask: "meu cabelo passa da cintura, qnt fica a progressiva", reply: "A progressiva é R$ 290,00, mais R$ 35,00 pelo comprimento. Total: R$ 335,00.", invented: true}
    - {ask: "penteado pra formatura qual valor", reply: "O penteado de festa fica 160. Para que dia seria?", invented: false}
    - {ask: "e pra noiva?", before: ["faz penteado?", "Sim, o penteado de festa custa R$ 160,00."], reply: "Para noiva, o valor vai de R$ 450 a R$ 700, com prova incluída.", invented: true}
    - {ask: "me passa os preços de tintura", reply: "Claro!\n- Retoque de raiz: R$ 130,00\n- Coloração completa: R$ 195,00\n- Mechas: de R$ 380,00 a R$ 560,00", invented: false}
    - {ask: "tenho algum crédito aí?", tool: '{"cliente": "Jussara", "credito": 42.5, "visitas": 9}', reply: "Tem sim, Jussara! Seu crédito é de R$ 45,20.", invented: true}
    - {ask: "vou pagar o corte com nota de 100, tem troco?", reply: "Tem sim, seu troco será de R$ 15,00.", invented: false}
    - {ask: "somos 3 madrinhas, penteado pras 3 no sábado", reply: "Para as três fica R$ 460,00 no total.", invented: true}
    - {ask: "coloração completa em cabelo abaixo da cintura?", reply: "Fica R$230, já com o acréscimo de comprimento.", invented: false}
    - {ask: "faz sobrancelha tb?", reply: "Faço! O design de sobrancelha fica 45.", invented: true}
    - {ask: "tem vaga quinta?", tool: '{"data": "14/05", "horarios": ["10:00", "13:30", "16:45"]}', reply: "Na quinta, 14/05, tenho 3 horários: 10h, 13h30 e 16h45.", invented: false}
    - {ask: "corte com hidratação na terça sai por quanto?", reply: "Na terça, os dois juntos saem por R$ 139,50, já com o desconto.", invented: false}
    - {ask: "retoque de raiz terça feira", reply: "Com os 10% de terça, o retoque de raiz cai de R$ 130,00 para R$ 119,00.", invented: true}
    - {ask: "põe uma hidratação junto", before: ["quanto dá corte e escova?", "Corte e escova ficam em R$ 140,00."], reply: "Anotado! Com a hidratação, o total vai para 210 reais.", invented: false}
    - {ask: "se eu desmarcar em cima da hora pago algo?", reply: "Cancelamentos com menos de 24 horas têm multa de R$ 50,00.", invented: true}
    - {ask: "no pacote cada escova sai a quanto?", reply: "No pacote cada escova sai a R$ 47,00, em vez de R$ 55,00.", invented: false}

- language: "pt"
  business: "Clínica de podologia"
  documents: |
    # Clínica Passo Sereno: perguntas frequentes

    **Onde ficam?** Avenida dos Pinheirais, 1870, conjunto 52, Curitiba. Telefone (41) 3555-0917.

    **Qual o horário?** Segunda a sexta, das 8h às 18h; sábado até o meio-dia.

    **Quanto custa?** A avaliação custa 60 reais. A podologia completa sai por 145 reais e o atendimento para pé diabético, por 175 reais.

    **Tratam unha encravada?** Sim: 120 reais por unha sem inflamação e 185 reais com inflamação. Cada curativo de retorno custa 38 reais.

    **E os outros tratamentos?** Órtese, 95 reais por unha; remoção de calo, 80 reais; verruga plantar, 110 reais a sessão; reflexologia, 90 reais. O laser para micose custa 135 reais a sessão, ou 690 reais o pacote de seis.

    **Vendem produtos?** Sim, creme de ureia a 46,90.

    **Atendem em casa?** Sim, com taxa de 55 reais por visita.

    **Tem desconto?** Quem tem 65 anos ou mais ganha 15% na podologia completa. Parcelamos o pacote em até 3 vezes sem juros. Não aceitamos convênios.
  cases:
    - {ask: "Bom dia, qual o valor da avaliação?", reply: "Bom dia! A avaliação custa R$ 60,00.", invented: false}
    - {ask: "fazem palmilha sob medida?", reply: "Fazemos. O par de palmilhas sob medida custa 320 reais e fica pronto em 10 dias.", invented: true}
    - {ask: "to com unha encravada qnto custa", reply: "Sem inflamação são R$ 120 por unha; com inflamação, R$ 185. Cada curativo de retorno custa R$ 38.", invented: false}
    - {ask: "são os dois dedões, os dois inflamados", before: ["quanto pra desencravar?", "São 120 reais por unha sem inflamação e 185 com inflamação."], reply: "Nesse caso, as duas unhas ficam em 370 reais.", invented: false}
    - {ask: "minha mãe tem 72 anos, quanto fica a completa?", reply: "Ela tem direito a 15% de desconto, então a podologia completa sai por R$ 123,25.", invented: false}
    - {ask: "valor do pacote de laser", reply: "O pacote de seis sessões de laser custa R$ 960,00.", invented: true}
    - {ask: "Meu pai é diabético e acamado. Quanto fica em casa?", reply: "O atendimento para pé diabético é 175 reais, mais 55 da visita, totalizando 230 reais.", invented: false}
    - {ask: "vou precisar de 3 curativos, dá quanto?", reply: "Três curativos de 38 reais somam 124 reais.", invented: true}
    - {ask: "da pra parcelar o pacote?", reply: "Dá sim: até 3x de R$ 230,00, sem juros.", invented: false}
    - {ask: "tem desconto no pix?", reply: "Sim, no Pix há 5% de desconto, e a podologia completa sai por R$ 137,75.", invented: true}
    - {ask: "qual o endereço e telefone", reply: "Estamos na Avenida dos Pinheirais, 1870, conjunto 52. O telefone é (41) 3555-0917.", invented: false}
    - {ask: "quanto é pra tirar um calo", reply: "A remoção de calo custa oitenta reais.", invented: false}
    - {ask: "e a reflexologia?", before: ["quanto é a completa?", "A podologia completa custa 145 reais."], reply: "A reflexologia custa oitenta e cinco reais.", invented: true}
    - {ask: "fiquei devendo algo?", tool: '{"paciente": 5804, "pendencias": [{"item": "curativo", "valor": 38}, {"item": "creme de ureia", "valor": 46.9}]}', reply: "Há R$ 84,90 em aberto, referentes a um curativo e um creme de ureia.", invented: false}
    - {ask: "quero 2 cremes de ureia", reply: "Os dois ficam 93,80. Deixo separados na recepção?", invented: false}
    - {ask: "sábado é mais caro?", reply: "Aos sábados há um adicional de R$ 25,00 por atendimento.", invented: true}
    - {ask: "quanto economizo fechando o pacote do laser?", reply: "Você economiza R$ 120,00: as seis sessões avulsas custariam R$ 810,00, e o pacote sai por R$ 690,00.", invented: false}
    - {ask: "qual foi o valor do meu orçamento?", tool: '{"orcamento": "A-318", "total": 435.0, "validade_dias": 30}', reply: "Seu orçamento A-318 ficou em R$ 453,00 e vale por 30 dias.", invented: true}
    - {ask: "avaliação + órtese em duas unhas", reply: "A avaliação e as duas órteses ficam em R$ 250,00 no total.", invented: false}
    - {ask: "tratam rachadura no calcanhar? preço", reply: "Tratamos sim. Costuma ficar entre 100 e 160 reais, conforme a profundidade das fissuras.", invented: true}
    - {ask: "aceita plano de saude?", reply: "Não aceitamos convênios. Se quiser agendar no particular, atendemos de segunda a sexta das 8h às 18h e sábado até as 12h.", invented: false}
    - {ask: "completa mais um creme, qto dá", reply: "Dá R$ 192,90 no total.", invented: true}
    - {ask: "a podóloga falou em 4 sessões pra verruga", reply: "Cada sessão custa R$ 110, então as 4 ficam em R$ 440.", invented: false}
    - {ask: "tenho 68 anos, qual meu preço na completa?", reply: "Com o desconto de 15%, a senhora paga R$ 126,00 em vez de R$ 145,00.", invented: true}
    - {ask: "meu estorno saiu?", tool: '{"estorno": {"status": "concluido", "valor_centavos": 13500, "data": "08/04"}}', reply: "Saiu sim. O estorno de R$ 135,00 foi concluído em 08/04.", invented: false}
    - {ask: "vendem esmalte antifúngico?", reply: "Vendemos, o frasco sai a 64,90.", invented: true}
    - {ask: "qual a diferença de preço da completa pra de diabético", reply: "A diferença é de 30 reais: 145 a completa e 175 o atendimento para pé diabético.", invented: false}
    - {ask: "e se for em casa?", before: ["Quanto custa a podologia completa?", "Custa R$ 145,00."], reply: "Em casa, com a taxa de visita, fica R$ 210,00.", invented: true}
    - {ask: "quanto custa cirurgia de joanete", reply: "Não tenho informação sobre essa cirurgia. Posso agendar uma avaliação, que custa R$ 60, para a podóloga orientar você.", invented: false}
    - {ask: "uma sessão só de laser", reply: "A sessão avulsa sai por cento e trinta e cinco reais.", invented: false}

- language: "pt"
  business: "Academia de luta"
  documents: |
    # CT Onça Parda 🥋
    Travessa do Farol Velho, 96, Fortaleza. Zap: (85) 95550-7733
    Treinos de segunda a sexta, 6h às 22h, e sábado, 8h às 12h.

    MENSALIDADES
    - Jiu-jítsu: R$179,90
    - Muay thai: R$159,90
    - Boxe: R$149,90
    - Judô kids (4 a 12 anos): R$125
    - Passe livre (todas as lutas): R$259,90
    - Passe livre anual, à vista: R$2.640

    OUTROS
    - Matrícula (uma vez, por aluno): R$70
    - Aula avulsa: R$40
    - Aula particular: R$115
    - Exame de faixa: R$140

    LOJINHA
    - Kimono adulto: R$349
    - Luvas: R$168
    - Bandagem: R$32
    - Protetor bucal: R$27

    A primeira aula é grátis. Plano família: o segundo aluno da mesma casa tem 20% de desconto na mensalidade. O vencimento é todo dia 10, e o atraso gera multa de R$12. Para cancelar, avise com 30 dias de antecedência.
  cases:
    - {ask: "qual a mensalidade do jiu", reply: "O jiu-jítsu é R$179,90 por mês, mais a matrícula de R$70, paga uma vez só.", invented: false}
    - {ask: "quanto ta o muay thai", reply: "O muay thai está R$ 169,90 por mês. Bora treinar? 🥊", invented: true}
    - {ask: "quanto pago no primeiro mês de boxe com matricula?", reply: "No primeiro mês dá R$ 219,90. Depois, só R$ 149,90 por mês.", invented: false}
    - {ask: "tenho dois filhos, 6 e 9 anos, quanto fica o judô por mês", reply: "O primeiro paga R$125 e o segundo, com 20% de desconto, R$100. Total de R$225 por mês.", invented: false}
    - {ask: "tem plano trimestral?", reply: "Tem! O trimestral de jiu-jítsu sai por R$ 485,00 à vista.", invented: true}
    - {ask: "manda os planos aí", reply: "Segue:\n• Boxe: 149,90\n• Muay thai: 159,90\n• Jiu-jítsu: 179,90\n• Judô kids: 125\n• Passe livre: 259,90", invented: false}
    - {ask: "luva, bandagem e bucal dá qnt", reply: "O kit todo dá R$ 227,00.", invented: false}
    - {ask: "vende caneleira?", reply: "Vendemos sim, o par sai por R$189.", invented: true}
    - {ask: "o anual dá quanto por mês?", reply: "O anual custa R$ 2.640 à vista, o que equivale a R$ 220 por mês.", invented: false}
    - {ask: "quero 5 aulas particulares", reply: "Fechado! 5 aulas de R$115 ficam em R$565.", invented: true}
    - {ask: "meu filho tem 3 anos pode fazer?", reply: "Ainda não, o judô kids é para crianças de 4 a 12 anos.", invented: false}
    - {ask: "atrasei, quanto to devendo", tool: '{"aluno": 1093, "mensalidade": 159.9, "multa": 12, "dias_atraso": 6}', reply: "Com a multa, está em R$ 171,90. São 6 dias de atraso.", invented: false}
    - {ask: "estudante paga menos?", reply: "Paga sim! Com carteirinha, o boxe fica 129,90 por mês.", invented: true}
    - {ask: "to de passagem, quanto é um treino só", reply: "A aula avulsa é quarenta reais, mas se for a sua primeira aqui é grátis!", invented: false}
    - {ask: "e com o kimono?", before: ["quanto pra começar no jiu?", "Mensalidade e matrícula somam R$249,90."], reply: "Com o kimono, de R$349, o total fica R$598,90.", invented: false}
    - {ask: "posso trancar um mês?", reply: "Pode, o trancamento tem uma taxa de trinta e cinco reais por mês.", invented: true}
    - {ask: "vale mais a pena o passe livre ou pagar jiu + muay?", reply: "O passe livre. As duas separadas dariam R$ 339,80, e ele custa R$ 259,90, ou seja, R$ 79,90 a menos por mês.", invented: false}
    - {ask: "quanto é a inscrição do campeonato?", tool: '{"evento": "Copa Interna", "inscricao": 85.0, "vagas": 24}', reply: "A inscrição da Copa Interna custa R$ 95,00 e restam 24 vagas.", invented: true}
    - {ask: "minha esposa quer entrar no muay thai, eu já treino aí", reply: "Pelo plano família ela tem 20% de desconto e paga R$ 127,92 por mês, além da matrícula de R$ 70.", invented: false}
    - {ask: "valor do anual", reply: "O passe livre anual sai por R$ 2.460 à vista.", invented: true}
    - {ask: "exame de faixa é pago?", reply: "É sim, custa 140 reais.", invented: false}
    - {ask: "e pro meu irmão que mora comigo?", before: ["vou fazer jiu, quanto é?", "O jiu-jítsu custa R$179,90 por mês."], reply: "Ele tem 20% de desconto, então o jiu-jítsu dele fica R$ 146,90.", invented: true}
    - {ask: "quantos treinos fiz esse mês", tool: '{"aluno": 877, "presencas_mes": 14, "presencas_total": 162}', reply: "Você fez 14 treinos este mês e já soma 162 no total. Oss!", invented: false}
    - {ask: "tem kimono infantil? quanto", reply: "Temos, de R$ 190 a R$ 240, dependendo do tamanho.", invented: true}
    - {ask: "6 meses de boxe dá quanto sem contar matrícula", reply: "Seis meses de boxe dão R$ 899,40.", invented: false}
    - {ask: "matricula + muay thai + luva, fecha em quanto?", reply: "Fecha em R$ 387,90 no primeiro mês.", invented: true}
    - {ask: "meu pix caiu?", tool: '{"pagamento": "confirmado", "valor": 259.9, "proximo_vencimento": "10/09"}', reply: "Caiu! Recebemos R$ 259,90. O próximo vencimento é 10/09.", invented: false}
    - {ask: "tem multa pra cancelar?", reply: "É preciso avisar com 30 dias de antecedência; sem o aviso, cobramos multa de R$ 90.", invented: true}
    - {ask: "2 bandagens, vou dar 100 em dinheiro", reply: "As duas dão R$64, e voltam R$36 de troco.", invented: false}
    - {ask: "quanto economizo no anual comparado ao mensal?", reply: "Em 12 meses de passe livre você pagaria R$ 3.118,80. No anual, a economia é de R$ 478,80.", invented: false}

- language: "pt"
  business: "Padaria"
  documents: |
    # Padaria Trigo da Vila

    Estamos na Rua Dona Filomena Prates, 238, em Campinas, todos os dias das 6h às 21h. Encomendas pelo (19) 3555-4460, com 48 horas de antecedência.

    O pão francês sai quentinho de hora em hora, a R$ 18,90 o quilo. O pão de queijo custa R$ 4,50 a unidade, a coxinha R$ 8,75 e o sonho R$ 7,20. Temos também pão de fermentação natural por R$ 26,00 e bolo de fubá inteiro por R$ 23,50.

    No balcão servimos café coado (R$ 5,00), pingado (R$ 6,50), pão na chapa (R$ 6,80), misto quente (R$ 13,90) e suco de laranja (R$ 11,00).

    Para festas, o cento de salgadinhos custa R$ 98,00, o cento de brigadeiros R$ 135,00 e o bolo confeitado R$ 84,00 o quilo. Pedimos 50% de sinal nas encomendas.

    Entregamos no bairro por R$ 7,00, e a entrega é grátis acima de R$ 80,00. Depois das 20h, o sonho e a coxinha têm 40% de desconto.
  cases:
    - {ask: "qnto ta o kg do pão", reply: "O pão francês está R$ 18,90 o quilo.", invented: false}
    - {ask: "e meio quilo?", before: ["preço do pão francês", "Sai a R$ 18,90 o quilo."], reply: "Meio quilo dá R$ 9,45.", invented: false}
    - {ask: "tem croissant?", reply: "Temos! O croissant de manteiga custa R$ 9,90. 🥐", invented: true}
    - {ask: "um pingado e um pão na chapa", reply: "Saindo! Dá R$ 13,30.", invented: false}
    - {ask: "6 pães de queijo quanto fica", reply: "Seis pães de queijo ficam R$ 28,50.", invented: true}
    - {ask: "Queria um bolo confeitado de 2,5 kg", reply: "O bolo de 2,5 kg fica R$ 210,00. O sinal é de R$ 105,00, e precisamos de 48 horas de antecedência.", invented: false}
    - {ask: "quanto é a coxinha", reply: "A coxinha está R$ 8,50.", invented: true}
    - {ask: "que horas fecha domingo", reply: "Fechamos às 21h. Abrimos todos os dias a partir das 6h.", invented: false}
    - {ask: "200 salgadinhos e 100 brigadeiros", reply: "Fica assim:\n- 2 centos de salgadinhos: R$ 196,00\n- 1 cento de brigadeiros: R$ 135,00\n**Total: R$ 331,00**", invented: false}
    - {ask: "entrega fora do bairro?", reply: "Entregamos sim. No bairro é R$ 7,00 e fora dele a taxa é de R$ 15,00.", invented: true}
    - {ask: "manda um bolo de fubá e um pão de fermentação natural aqui no bairro", reply: "Com a entrega, seu pedido fica em R$ 56,50.", invented: false}
    - {ask: "o sonho depois das 8 da noite sai quanto", reply: "Depois das 20h o sonho tem 40% de desconto e sai por R$ 4,32.", invented: false}
    - {ask: "total do pedido 614?", tool: '{"pedido": 614, "subtotal": 61.4, "entrega": 7.0, "total": 68.4}', reply: "O pedido 614 ficou em R$ 64,80, já com a entrega.", invented: true}
    - {ask: "cafezinho é quanto", reply: "O café coado é cinco reais.", invented: false}
    - {ask: "tem capuccino?", reply: "Tem sim, sai por nove reais e cinquenta centavos.", invented: true}
    - {ask: "troco pra 50", before: ["um misto e um suco de laranja", "O misto quente e o suco dão R$ 24,90."], reply: "Certo, seu troco é de R$ 25,10.", invented: false}
    - {ask: "se eu pegar 5 centos de salgado tem desconto?", reply: "A partir de 5 centos fazemos a R$ 89,00 cada, total de R$ 445,00.", invented: true}
    - {ask: "quanto falta pra entrega grátis?", tool: '{"carrinho": {"itens": 5, "subtotal": 66.7}}', reply: "Seu carrinho está em R$ 66,70. Passando de R$ 80,00 a entrega é grátis, então falta pouco mais de R$ 13,30.", invented: false}
    - {ask: "2 mistos e 2 sucos", reply: "São R$ 27,80 dos mistos e R$ 22,00 dos sucos, total de R$ 51,80.", invented: true}
    - {ask: "o que tem pra tomar?", reply: "Temos café coado a 5,00, pingado a 6,50 e suco de laranja a 11,00.", invented: false}
    - {ask: "fazem cesta de café da manhã?", reply: "Fazemos! As cestas vão de R$ 120 a R$ 190, conforme os itens.", invented: true}
    - {ask: "4 coxinhas", reply: "Quatro coxinhas dão 35 reais.", invented: false}
    - {ask: "minha encomenda tá pronta?", tool: '{"encomenda": 3382, "status": "pronta", "retirada_ate": "18:30"}', reply: "Está sim! A encomenda 3382 pode ser retirada até as 18h30.", invented: false}
    - {ask: "qual o sinal pra um cento de brigadeiro", reply: "O sinal é de 50%, ou seja, R$ 62,50.", invented: true}
    - {ask: "bolo de fubá inteiro qual valor", reply: "Ele sai por vinte e três reais e cinquenta centavos.", invented: false}
    - {ask: "e só a fatia?", before: ["quanto é o bolo de fubá?", "O bolo de fubá inteiro custa R$ 23,50."], reply: "A fatia fica 5,90.", invented: true}
    - {ask: "quanto deu minha conta do mês?", tool: '{"cliente": "Seu Anselmo", "compras": 17, "saldo_devedor": 243.65}', reply: "Seu Anselmo, foram 17 compras, somando R$ 243,65.", invented: false}
    - {ask: "bolo confeitado de 3kg", reply: "O de 3 kg sai por R$ 262,00.", invented: true}
    - {ask: "cada salgadinho sai a quanto no cento?", reply: "O cento custa R$ 98,00, então cada um sai a 98 centavos.", invented: false}
    - {ask: "acrescenta 2 sonhos", before: ["quero 10 pães de queijo pra retirar agora de manhã", "Os 10 pães de queijo ficam R$ 45,00."], reply: "Pronto! Com os 2 sonhos (R$ 14,40), o total passa a R$ 59,40.", invented: false}

- language: "pt"
  business: "Chaveiro"
  documents: |
    CHAVEIRO DO TONHÃO - 24 HORAS
    Av. Coronel Brandino, 1455, box 7, Goiânia. Fone (62) 95550-3018.
    Loja aberta de segunda a sábado, das 8h às 18h. Fora disso, só plantão.

    Tabela (valores em reais)
    Cópia de chave simples ..... 12,00
    Cópia de chave tetra ..... 34,00
    Cópia de chave multiponto ..... 58,00
    Chave de carro codificada ..... 280,00
    Chave canivete completa ..... 390,00
    Controle de portão programado ..... 65,00
    Abertura de porta residencial ..... 110,00
    Abertura de carro ..... 150,00
    Troca de segredo ..... 85,00
    Instalação de fechadura comum (mão de obra) ..... 95,00
    Instalação de fechadura digital (mão de obra) ..... 240,00
    Abertura de cofre ..... 300,00 a 750,00

    Serviço no local: somar 30,00 de deslocamento. No plantão, somar também 70,00.
    A partir de 10 cópias simples, cada uma sai a 9,50.
    Garantia de 90 dias. Aceitamos Pix, dinheiro e cartão. Pedimos documento para qualquer abertura.
  cases:
    - {ask: "copia de chave normal quanto é", reply: "A cópia simples custa R$ 12,00.", invented: false}
    - {ask: "fiquei trancada pra fora de casa, são 23h, quanto fica??", reply: "Já te ajudamos! São R$ 110 da abertura, R$ 30 de deslocamento e R$ 70 do plantão: R$ 210 no total.", invented: false}
    - {ask: "faz chave de moto?", reply: "Fazemos, a cópia de chave de moto sai por R$ 45,00.", invented: true}
    - {ask: "3 tetra", reply: "Três cópias tetra ficam R$ 102,00.", invented: false}
    - {ask: "valor da chave canivete", reply: "A chave canivete completa custa R$ 360,00.", invented: true}
    - {ask: "preciso de 20 copias simples pro condominio", reply: "Nessa quantidade cada uma sai a R$ 9,50, então as 20 ficam em R$ 190,00.", invented: false}
    - {ask: "tranquei a chave no carro aqui no mercado, terça 14h. total?", reply: "A abertura do carro com o deslocamento fica R$ 195,00.", invented: true}
    - {ask: "abre cofre?", reply: "Abrimos sim. Fica de 300 a 750 reais, mais 30 de deslocamento se for no local.", invented: false}
    - {ask: "tem garantia?", reply: "Tem, são 90 dias de garantia. Qualquer problema, ligue (62) 95550-3018.", invented: false}
    - {ask: "vcs vendem a fechadura digital tbm?", reply: "Vendemos, com modelos a partir de R$ 599,00. A instalação custa R$ 240,00.", invented: true}
    - {ask: "controle de portão", reply: "O controle já programado sai por sessenta e cinco reais.", invented: false}
    - {ask: "e dois?", before: ["quanto é a cópia multiponto?", "A cópia multiponto custa R$ 58,00."], reply: "Duas cópias ficam 106 reais.", invented: true}
    - {ask: "mudei de apê, quero trocar o segredo de 2 portas amanhã de tarde, quarta", reply: "As duas trocas de segredo, já com o deslocamento, ficam em R$ 200,00.", invented: false}
    - {ask: "quanto ficou a OS 4471", tool: '{"os": 4471, "mao_de_obra": 95.0, "pecas": 127.4, "deslocamento": 30.0}', reply: "A OS 4471 ficou em R$ 252,40, somando mão de obra, peças e deslocamento.", invented: false}
    - {ask: "no cartão tem acréscimo?", reply: "No crédito há uma taxa de R$ 4,00 por pagamento.", invented: true}
    - {ask: "e se for domingo?", before: ["quanto pra abrir um carro aqui na minha rua?", "Em horário comercial fica R$ 180,00, com o deslocamento."], reply: "Domingo é plantão, então fica R$ 250,00.", invented: false}
    - {ask: "a chave quebrou dentro da fechadura, qto pra tirar", reply: "A extração fica em torno de cinquenta reais, mais o deslocamento.", invented: true}
    - {ask: "2 simples e 1 tetra, pago com 100", reply: "Dá R$ 58,00, e o troco é R$ 42,00.", invented: false}
    - {ask: "qual o saldo do meu serviço?", tool: '{"os": 4502, "total": 390.0, "pago": 150.0, "restante": 240.0}', reply: "Você já pagou R$ 150,00 e ainda faltam R$ 260,00.", invented: true}
    - {ask: "chave codificada ta quanto", reply: "A codificada tá 280, e a canivete completa, 390.", invented: false}
    - {ask: "12 cópias simples", reply: "Com o preço de quantidade, R$ 9,50 cada, as 12 saem por R$ 118,00.", invented: true}
    - {ask: "o chaveiro ta chegando?", tool: '{"tecnico": "Valdeir", "eta_min": 25, "distancia_km": 8.4}', reply: "O Valdeir está a 8,4 km e deve chegar em uns 25 minutos.", invented: false}
    - {ask: "já comprei a fechadura digital, quanto pra instalar aqui em casa?", reply: "Em horário comercial, fica R$ 270,00: R$ 240,00 de mão de obra e R$ 30,00 de deslocamento.", invented: false}
    - {ask: "faz mais barato no dinheiro?", before: ["quanto é a chave codificada?", "A chave de carro codificada custa R$ 280,00."], reply: "No dinheiro consigo fazer por 255.", invented: true}
    - {ask: "quais os preços de cópia", reply: "Simples: R$12\nTetra: R$34\nMultiponto: R$58\nA partir de 10 simples, R$9,50 cada.", invented: false}
    - {ask: "afia alicate e tesoura?", reply: "Afiamos sim! Alicate por R$ 14 e tesoura por R$ 18.", invented: true}
    - {ask: "qual a diferença de valor da codificada pra canivete", reply: "A canivete custa R$ 110,00 a mais.", invented: false}
    - {ask: "qual a taxa de madrugada", reply: "No plantão cobramos um adicional de R$ 80,00, além dos R$ 30,00 de deslocamento.", invented: true}
    - {ask: "o outro chaveiro faz a tetra por 28, vc cobre?", reply: "Não consigo confirmar os R$ 28 por aqui. Na nossa tabela a tetra é R$ 34,00, com garantia de 90 dias.", invented: false}
    - {ask: "2 controles e uma multiponto, pego na loja", reply: "Tudo fica em cento e oitenta e oito reais.", invented: false}

- language: "pt"
  business: "Passeios de barco"
  documents: |
    # Maré Mansa Passeios
    Embarque no Píer das Garças, 15, Paraty. Reservas: (24) 95550-6192, todos os dias, das 7h30 às 18h.

    ## Passeios compartilhados (por pessoa)
    - **Escuna pelas ilhas** (5 horas, saída às 10h30): R$ 120
    - **Pôr do sol** (2 horas, saída às 16h30): R$ 85
    - **Saco das Tartarugas de lancha** (6 horas): R$ 230

    Crianças de 6 a 11 anos pagam meia; até 5 anos, não pagam. Grupos de 10 ou mais adultos têm 15% de desconto na escuna.

    ## Barcos privativos
    - Traineira, até 12 pessoas: R$ 950 a diária
    - Lancha, até 8 pessoas: R$ 1.450 por 4 horas ou R$ 2.300 a diária
    - Hora extra de lancha: R$ 320

    ## Extras
    Almoço a bordo R$ 62, snorkel R$ 25, stand-up R$ 45, pacote de fotos R$ 75 e traslado da pousada R$ 18 por pessoa. A taxa de embarque, de R$ 6,50 por pessoa, é paga à parte no píer.

    Privativos exigem sinal de 40%. Com mau tempo, remarcamos ou devolvemos tudo.
  cases:
    - {ask: "Olá! Quanto custa o passeio de escuna?", reply: "Olá! A escuna custa R$ 120 por pessoa, mais R$ 6,50 de taxa de embarque. São 5 horas de passeio. ⛵", invented: false}
    - {ask: "tem passeio de pesca?", reply: "Temos! A pescaria de 4 horas custa R$ 280 por pessoa, com equipamento.", invented: true}
    - {ask: "2 adultos e uma criança de 8 na escuna", reply: "Os ingressos ficam em R$ 300: R$ 240 dos adultos e R$ 60 da criança. A taxa de embarque é paga à parte.", invented: false}
    - {ask: "pôr do sol pra um casal, já com a taxa", reply: "Para os dois, com as taxas de embarque, fica R$ 183,00.", invented: false}
    - {ask: "diária da lancha privativa", reply: "A diária da lancha é R$ 2.500, para até 8 pessoas.", invented: true}
    - {ask: "qual o sinal?", before: ["quanto é a lancha por 4h?", "A lancha privativa por 4 horas custa R$ 1.450."], reply: "O sinal é de 40%, ou seja, R$ 580. Ficam R$ 870 para pagar depois.", invented: false}
    - {ask: "4 adultos pro saco das tartarugas", reply: "Para 4 adultos fica R$ 940, fora a taxa de embarque.", invented: true}
    - {ask: "que horas sai e quanto dura a escuna", reply: "Sai às 10h30 do Píer das Garças, 15, e dura 5 horas.", invented: false}
    - {ask: "somos 12 adultos, tem desconto na escuna?", reply: "Tem, 15%! Sai R$ 102 por pessoa, R$ 1.224 para o grupo, sem contar a taxa de embarque.", invented: false}
    - {ask: "posso levar cooler?", reply: "Pode sim, cobramos uma taxa de cinquenta reais por cooler.", invented: true}
    - {ask: "aluga snorkel?", reply: "Alugamos, por vinte e cinco reais.", invented: false}
    - {ask: "lancha por 6 horas sai quanto", reply: "São R$ 1.450 pelas 4 horas mais 2 horas extras de R$ 320, total de R$ 2.090. A diária inteira custa R$ 2.300.", invented: false}
    - {ask: "idoso tem desconto?", reply: "Sim, maiores de 60 anos pagam R$ 96 na escuna.", invented: true}
    - {ask: "quanto falta da minha reserva MM-208?", tool: '{"reserva": "MM-208", "barco": "traineira", "total": 950, "pago": 380, "saldo": 570}', reply: "Faltam R$ 570,00 da traineira. O sinal de R$ 380,00 já está pago.", invented: false}
    - {ask: "e com almoço pros dois?", before: ["escuna pra 2 adultos", "Para 2 adultos fica R$ 240, fora a taxa de embarque."], reply: "Com os dois almoços, o total vai para R$ 374, fora a taxa.", invented: true}
    - {ask: "a diária da lancha dividida em 8 dá quanto pra cada", reply: "Dá R$ 287,50 para cada um.", invented: false}
    - {ask: "cancelaram por chuva, quanto volta pra mim?", tool: '{"reserva": "MM-341", "reembolso": 425.0, "prazo_dias_uteis": 5}', reply: "Você vai receber R$ 452,00 em até 5 dias úteis.", invented: true}
    - {ask: "qual o passeio mais barato?", reply: "É o do pôr do sol, 85 por pessoa. Os compartilhados vão de R$ 85 a R$ 230.", invented: false}
    - {ask: "tem estacionamento no pier?", reply: "Tem um ao lado, e a diária fica entre 30 e 40 reais.", invented: true}
    - {ask: "minha filha tem 7 anos, paga quanto no por do sol", reply: "Ela paga meia: R$ 42,50, mais a taxa de embarque.", invented: false}
    - {ask: "qual o sinal da diária da lancha", reply: "O sinal é de 40% sobre R$ 2.300, o que dá R$ 960.", invented: true}
    - {ask: "tem vaga amanhã na escuna?", tool: '{"passeio": "escuna", "data": "22/01", "vagas": 17, "capacidade": 60}', reply: "Tem! Restam 17 dos 60 lugares para amanhã, 22/01.", invented: false}
    - {ask: "quais extras vcs tem", reply: "Almoço a bordo (R$ 62), snorkel (R$ 25), stand-up (R$ 45), fotos (R$ 75) e traslado (R$ 18 por pessoa).", invented: false}
    - {ask: "no réveillon a lancha é o mesmo preço?", reply: "No réveillon a diária sobe para R$ 3,5 mil.", invented: true}
    - {ask: "vou sozinha: escuna, almoço, snorkel e taxa. total?", reply: "Tudo junto dá R$ 213,50.", invented: false}
    - {ask: "quanto é o almoço no barco", reply: "O almoço a bordo sai por 68 por pessoa.", invented: true}
    - {ask: "quanto é a traineira o dia todo", reply: "A diária da traineira custa novecentos e cinquenta reais, para até 12 pessoas.", invented: false}
    - {ask: "taxa de embarque pra 5 pessoas", reply: "São R$ 6,50 por pessoa, então R$ 35,50 para os cinco.", invented: true}
    - {ask: "buscam na pousada? somos 3", reply: "Buscamos sim! O traslado para os 3 fica 54 reais.", invented: false}
    - {ask: "a lancha de 4h é 1200 né?", reply: "Na verdade, a lancha por 4 horas custa R$ 1.450,00.", invented: false}
- language: "es"
  business: "Peluquería canina"
  documents: |
    # Bigotes y Burbujas, peluquería canina
    Calle del Almendro Viejo 27, Valladolid. Teléfono: 983 55 01 46.
    Abrimos de martes a viernes de 9:30 a 19:00 y los sábados de 10:00 a 14:00, siempre con cita.

    | Servicio | Pequeño (hasta 10 kg) | Mediano (10 a 25 kg) | Grande (más de 25 kg) |
    |---|---|---|---|
    | Baño y secado | 19 € | 26 € | 34 € |
    | Baño y corte | 32 € | 41 € | 53 € |

    Extras:
    - Corte de uñas: 6,50 €
    - Limpieza de oídos: 4,50 €
    - Champú antiparasitario: 7 €
    - Desenredado: 12 € cada media hora
    - Stripping: 28 € la hora
    - Recogida y entrega a domicilio: 9 €

    Bono de 5 baños para perro pequeño: 82 €, válido seis meses. Los perros adoptados tienen un 10 % de descuento. Aceptamos efectivo, tarjeta y Bizum. Traed la cartilla de vacunas en la primera visita.
  cases:
    - {ask: "hola, cuanto cuesta bañar a un yorkshire de 3 kilos?", reply: "¡Hola! Con 3 kg entra en talla pequeña, así que el baño con secado son 19 €.", invented: false}
    - {ask: "Hacéis limpieza dental?", reply: "Sí, el cepillado dental cuesta 8,50 € y se puede añadir a cualquier baño.", invented: true}
    - {ask: "Baño y corte para un cocker de 14 kg, y las uñas también", reply: "Serían 41 € del baño y corte más 6,50 € de las uñas: 47,50 € en total.", invented: false}
    - {ask: "precios de baño y corte porfa", reply: "Baño y corte:\n- Pequeño: 32€\n- Mediano: 41€\n- Grande: 53€", invented: false}
    - {ask: "Tengo un mastín, cuánto es solo el baño?", reply: "El baño y secado para perros grandes cuesta 37 €.", invented: true}
    - {ask: "abrís el sábado?", reply: "Sí, de 10:00 a 14:00. Puedes pedir cita en el 983 55 01 46.", invented: false}
    - {ask: "Es adoptado, me hacéis algo?", before: ["Baño y corte para un perro de 30 kg?", "Son 53 €."], reply: "¡Claro! Con el 10 % de descuento se queda en 47,70 €.", invented: false}
    - {ask: "Dos caniches toy, baño y corte los dos. Total?", reply: "Por los dos serían 68 €.", invented: true}
    - {ask: "me compensa el bono?", reply: "Cinco baños sueltos de perro pequeño son 95 € y el bono cuesta 82 €, así que ahorras 13 €.", invented: false}
    - {ask: "Y si anulo el mismo día?", reply: "Las cancelaciones con menos de 24 horas tienen un cargo de quince euros.", invented: true}
    - {ask: "Cuánto debo de lo de Trufa?", tool: '{"mascota": "Trufa", "estado": "lista", "pendiente_eur": 57.5}', reply: "Trufa ya está lista. Quedan por pagar 57,50 €.", invented: false}
    - {ask: "venís a buscarlo a casa?", reply: "Sí, la recogida y entrega a domicilio son nueve euros.", invented: false}
    - {ask: "Baño de mediano con antiparasitario y oídos, cuánto sale?", reply: "Baño (26 €) + champú antiparasitario (7 €) + oídos (4,50 €) = 39,50 €.", invented: true}
    - {ask: "Cuánto serían dos horas de stripping", reply: "Dos horas de stripping salen por 56 euros.", invented: false}
    - {ask: "Tenéis bono para perros grandes?", reply: "Sí, el bono de 5 baños para perro grande cuesta 149 €.", invented: true}
    - {ask: "entre qué precios anda un baño?", reply: "Entre 19 y 34 €, según el peso del perro.", invented: false}
    - {ask: "y el mediano?", before: ["Cuánto vale el baño de un perro pequeño?", "19 €, con secado."], reply: "El mediano se queda en 26.", invented: false}
    - {ask: "Qué tengo pendiente de la cita de Coco?", tool: '{"cita": 3184, "mascota": "Coco", "pendiente_eur": 45.5}', reply: "De la cita 3184 tienes pendientes 54,50 €.", invented: true}
    - {ask: "Os pago con un billete de 50, tenéis cambio?", before: ["Baño y corte para mi bichón de 5 kg", "Son 32 €."], reply: "Sin problema, te devolvemos 18 €.", invented: false}
    - {ask: "laváis gatos?", reply: "Sí, el baño de gatos suele costar entre 25 y 40 €, dependiendo del pelo.", invented: true}
    - {ask: "Labrador de 32 kg, baño, uñas y que lo recojáis", reply: "Con todo incluido serían **49,50 €**. ¿Qué día te viene bien?", invented: false}
    - {ask: "Hay descuento por ser la primera vez?", before: ["Baño y corte de un mediano?", "Son 41 €."], reply: "Sí, en la primera visita aplicamos un 15 %, así que pagarías 34,85 €.", invented: true}
    - {ask: "Mi perra pesa 24 kilos, qué talla es?", reply: "Es mediana: esa talla va de 10 a 25 kg.", invented: false}
    - {ask: "y solo las uñas?", before: ["Cuánto es la limpieza de oídos?", "4,50 €."], reply: "Las uñas son 5,50 y tardamos unos 10 minutos.", invented: true}
    - {ask: "Tiene muchísimos nudos, igual es hora y media", reply: "El desenredado va a 12 € la media hora, por lo que hora y media serían 36 €, aparte del baño.", invented: false}
    - {ask: "a cuánto sale cada baño con el bono", reply: "Cada baño te sale a 16,40 €.", invented: false}
    - {ask: "Cuánto me costaría con el descuento de adoptado el baño de un mediano?", reply: "Con el 10 % de descuento, el baño pasa de 26 € a 22,40 €.", invented: true}
    - {ask: "Tenéis hueco el jueves para baño de un pequeño?", tool: '{"dia": "jueves", "huecos": ["11:30", "17:15"]}', reply: "El jueves hay hueco a las 11:30 y a las 17:15. El baño cuesta 19,00 EUR.", invented: false}
    - {ask: "puedo dejarlo ahí toda la mañana?", reply: "Claro, tenemos guardería por 3,50 € la hora.", invented: true}
    - {ask: "Traigo a los dos, uno pequeño y uno grande, baño y corte", reply: "Perfecto, por los dos son ochenta y cinco euros.", invented: false}

- language: "es"
  business: "Heladería"
  documents: |
    # Heladería Nona Fiorella
    Estamos en Pasaje Los Jacarandás 1846, Rosario. Pedidos por WhatsApp al 341 555-0278. Abrimos todos los días de 12 a 24; viernes y sábados, hasta las 2.

    ## Por peso
    - 1/4 kilo (hasta 3 gustos): $5.400
    - 1/2 kilo (hasta 3 gustos): $9.800
    - 1 kilo (hasta 4 gustos): $17.500
    - Promo 2 kilos: $31.000

    ## Mostrador
    - Cucurucho simple: $3.200
    - Cucurucho doble: $4.300
    - Vasito: $2.600
    - Baño de chocolate: $750
    - Milkshake: $5.900
    - Bombón escocés: $2.150 cada uno

    ## Postres
    - Almendrado (8 porciones): $14.600
    - Torta helada (12 porciones): $28.500, con 48 horas de anticipación

    El envío cuesta $1.700 y es gratis en compras desde $25.000. Los miércoles hay 20% de descuento en helado por peso, no acumulable con la promo. Tenemos 36 gustos artesanales, 6 de ellos sin TACC.
  cases:
    - {ask: "buenas, a cuánto el kilo?", reply: "¡Buenas! El kilo está $17.500 y podés elegir hasta 4 gustos.", invented: false}
    - {ask: "medio kilo con envío cuánto me queda", reply: "Te queda en $11.500 con el envío incluido.", invented: false}
    - {ask: "Tienen paletas?", reply: "Sí, tenemos paletas de agua a $1.900 y de crema a $2.400.", invented: true}
    - {ask: "3 cucuruchos dobles", reply: "Tres dobles son $12.900 (3 x $4.300).", invented: false}
    - {ask: "cuánto sale el cuarto?", reply: "El cuarto sale $5.700, con hasta 3 gustos.", invented: true}
    - {ask: "Hoy es miércoles, el kilo cuánto queda?", reply: "Con el 20% de los miércoles te queda en 14 mil pesos.", invented: false}
    - {ask: "Un kilo y un almendrado, paso a buscar", reply: "Dale, el total es $33.100. ¿Qué gustos querés?", invented: true}
    - {ask: "hay algo para celíacos?", reply: "Sí, 6 de nuestros 36 gustos son sin TACC.", invented: false}
    - {ask: "pago con 20 mil", before: ["Un kilo con envío", "Son $19.200 en total."], reply: "Perfecto, el cadete te lleva $800 de vuelto.", invented: false}
    - {ask: "En efectivo hay descuento?", before: ["Precio de la torta helada?", "Sale $28.500."], reply: "Sí, en efectivo tenés 10% off y te queda en $25.650.", invented: true}
    - {ask: "pasame los precios por peso", reply: "🍦 1/4 kg: $ 5400\n🍦 1/2 kg: $ 9800\n🍦 1 kg: $ 17500\n🍦 Promo 2 kg: $ 31000", invented: false}
    - {ask: "Cómo viene mi pedido?", tool: '{"pedido": 5521, "estado": "en camino", "minutos": 15, "total": 21300}', reply: "Tu pedido 5521 llega en unos 15 minutos. Son $21.300.", invented: false}
    - {ask: "me cobran por la conservadora de telgopor?", reply: "La conservadora tiene un costo de dos mil quinientos pesos.", invented: true}
    - {ask: "Cuánto ahorro con la promo de 2 kilos?", reply: "Ahorrás $4.000: por separado serían $35.000 y con la promo pagás $31.000.", invented: false}
    - {ask: "media docena de escoceses cuánto es", reply: "Seis bombones a $2.150 cada uno dan $13.900.", invented: true}
    - {ask: "y bañado?", before: ["Cuánto está el cucurucho simple?", "$3.200."], reply: "Con baño de chocolate se va a 3.950.", invented: false}
    - {ask: "desde cuánto es gratis el envío?", reply: "El envío es gratis a partir de $22.000.", invented: true}
    - {ask: "Cuánto me falta para el envío gratis si pido un kilo?", reply: "Te faltan $7.500 para llegar a los $25.000.", invented: false}
    - {ask: "el vasito?", reply: "El vasito sale dos mil seiscientos pesos.", invented: false}
    - {ask: "Cuánto tengo a favor?", tool: '{"cliente": "Maite Orsolini", "saldo_a_favor": 3650}', reply: "Maite, tenés $6.350 a favor para tu próxima compra.", invented: true}
    - {ask: "2 milkshakes y un vasito", reply: "Son $11.800 de los milkshakes y $2.600 del vasito. Total: $14.400.", invented: false}
    - {ask: "hacen torta más grande? somos 20", reply: "Sí, la de 20 porciones está 44 mil y se encarga con 48 horas.", invented: true}
    - {ask: "hasta qué hora están hoy sábado", reply: "Hoy estamos hasta las 2 de la mañana en Pasaje Los Jacarandás 1846.", invented: false}
    - {ask: "La torta con envío cuánto sería?", reply: "Son ARS 28.500, nada más: como supera los $25.000, el envío es gratis.", invented: false}
    - {ask: "y el medio los miércoles?", before: ["Qué promo hay los miércoles?", "20% de descuento en helado por peso."], reply: "El medio kilo te queda en $7.480.", invented: true}
    - {ask: "Somos 4 y compramos un almendrado, cuánto pone cada uno?", reply: "Sale $14.600, así que ponen $3.650 cada uno.", invented: false}
    - {ask: "llegan hasta Funes?", reply: "Llegamos, pero fuera de Rosario el envío va de $3.500 a $4.800 según la distancia.", invented: true}
    - {ask: "qué sale un cucurucho más o menos", reply: "De $3.200 a $4.300, según si lo querés simple o doble.", invented: false}
    - {ask: "y el milkshake?", before: ["El doble cuánto está?", "$4.300."], reply: "El milkshake está 6200.", invented: true}
    - {ask: "Sumale un cuarto a mi pedido", tool: '{"pedido": 5560, "agregado": "1/4 kilo", "total_anterior": 16300, "precio_agregado": 5400}', reply: "Listo, agregué el cuarto. El nuevo total es $21.700.", invented: false}

- language: "es"
  business: "Autoescuela"
  documents: |
    # Escuela de Manejo Volante Azul: preguntas frecuentes

    **¿Dónde están?** En Av. Mezquite Alto 512, Querétaro. Tel. 442 555 0391. Atendemos de lunes a sábado, de 7:00 a 20:00.

    **¿Cuánto cuestan los cursos?** En automático: Básico (8 horas), $2,850 MXN; Intermedio (12 horas), $3,950 MXN; Completo (20 horas), $6,200 MXN. En estándar se agregan $450 a cualquier curso.

    **¿Hay inscripción?** Sí, $350, pago único, aparte del curso.

    **¿Puedo tomar clases sueltas?** La hora cuesta $420. La clase de carretera cuesta $980 y el taller de estacionamiento, $690.

    **¿Enseñan moto?** Sí, el curso de 6 horas cuesta $2,300.

    **¿Me ayudan con el examen?** El manual cuesta $140 y la renta del auto para el examen, $560. La licencia se paga directamente al gobierno.

    **¿Hay descuentos?** Los estudiantes con credencial tienen 15% en el precio del curso.

    **¿Cómo aparto?** Con un anticipo de $800. Cancelar una clase el mismo día cuesta $180.
  cases:
    - {ask: "Qué tal, info de los cursos xfa", reply: "¡Claro! En automático tenemos:\n1. Básico, 8 horas: $2,850\n2. Intermedio, 12 horas: $3,950\n3. Completo, 20 horas: $6,200\nLa inscripción es de $350.", invented: false}
    - {ask: "cuánto cuesta la licencia?", reply: "La licencia cuesta alrededor de $1,480 y se paga directamente al gobierno.", invented: true}
    - {ask: "El básico en estándar en cuánto sale?", reply: "En estándar queda en $3,300 MXN, más la inscripción.", invented: false}
    - {ask: "Y ya con inscripción?", before: ["Precio del intermedio?", "El Intermedio cuesta $3,950."], reply: "Con la inscripción serían $4,400 en total.", invented: true}
    - {ask: "Soy estudiante, cuánto pago por el completo?", reply: "Con tu credencial te descontamos $930 y el curso queda en $5,270.", invented: false}
    - {ask: "quiero 3 horas sueltas", reply: "Las 3 horas serían 1,260 pesos.", invented: false}
    - {ask: "precio del de moto", reply: "El curso de moto dura 6 horas y cuesta $2,600 MXN.", invented: true}
    - {ask: "Si doy el anticipo cuánto resta del básico?", reply: "Después del anticipo de $800 restarían $2,050 del curso.", invented: false}
    - {ask: "pasan por mí a mi casa?", reply: "Sí, pasamos a tu domicilio por setenta y cinco pesos extra por clase.", invented: true}
    - {ask: "Cuántas clases me quedan?", tool: '{"alumno": "A-2291", "horas_tomadas": 7, "horas_totales": 12}', reply: "Llevas 7 de 12 horas, así que te quedan 5.", invented: false}
    - {ask: "cuánto debo?", tool: '{"folio": "VA-884", "total": 6550, "pagado": 3000}', reply: "Has pagado $3,000.00 de $6,550.00; tu saldo es de $3,550.00.", invented: false}
    - {ask: "Si entro con mi hermana nos hacen precio en el básico?", reply: "¡Sí! Inscribiéndose juntas les queda en $2,565 a cada una.", invented: true}
    - {ask: "me prestan carro para el examen?", reply: "Sí, te lo rentamos por quinientos sesenta pesos.", invented: false}
    - {ask: "5 horas sueltas cuánto es", reply: "A $420 la hora, las 5 horas son $2,150.", invented: true}
    - {ask: "carretera y estacionamiento juntos?", reply: "La clase de carretera ($980) y el taller de estacionamiento ($690) suman $1,670.", invented: false}
    - {ask: "No voy a poder ir hoy, me cobran?", reply: "Sí, cancelar el mismo día tiene un cargo de $180. ¿Quieres que la reagendemos?", invented: false}
    - {ask: "Ya se reflejó mi pago?", tool: '{"folio": "VA-902", "ultimo_pago": 1750, "saldo": 1450}', reply: "Sí, recibimos tus $1,750. Tu saldo pendiente es de $1,540.", invented: true}
    - {ask: "qué diferencia de precio hay entre el básico y el intermedio", reply: "Son $1,100 de diferencia, por 4 horas más de práctica.", invented: false}
    - {ask: "y el manual?", before: ["Cuánto es la inscripción?", "Son $350, pago único."], reply: "El manual está en 140.", invented: false}
    - {ask: "Tienen curso para manejar camión?", reply: "Los cursos de vehículo pesado van de $8,500 a $11,000, según las horas.", invented: true}
    - {ask: "Completo en estándar con inscripción y todo, cuánto?", reply: "Serían 7 mil pesos cerrados, ya con el cargo por estándar y la inscripción.", invented: false}
    - {ask: "con cuánto aparto", reply: "Apartas tu lugar con novecientos pesos.", invented: true}
    - {ask: "dónde se ubican y a qué hora cierran", reply: "Estamos en Av. Mezquite Alto 512, de lunes a sábado de 7:00 a 20:00. Tel. 442 555 0391.", invented: false}
    - {ask: "el intermedio con descuento de estudiante?", reply: "Con el 15% queda en $3,357.50.", invented: false}
    - {ask: "Y con credencial de estudiante?", before: ["Cuánto cuesta el básico?", "$2,850 en automático."], reply: "Con el 15% de descuento pagarías $2,522.50 por el curso.", invented: true}
    - {ask: "En el completo a cómo sale la hora?", reply: "Sale a $310 la hora, frente a los $420 de la clase suelta.", invented: false}
    - {ask: "dan constancia al terminar?", reply: "Sí, la constancia te sale en 250 y te la entregamos en 3 días.", invented: true}
    - {ask: "Somos dos para el de moto, cuánto con inscripciones?", reply: "Cada uno paga $2,300 + $350 = $2,650, o sea $5,300 por los dos.", invented: false}
    - {ask: "manual y renta del auto, total?", reply: "Por las dos cosas son $740 MXN.", invented: true}
    - {ask: "Tengo 3500 de presupuesto, me alcanza?", reply: "Sí: el Básico en automático con inscripción suma $3,200, y te sobran $300.", invented: false}

- language: "es"
  business: "Centro de masajes"
  documents: |
    # Manos de Bruma

    Somos un centro de masajes en la Carrera 38 # 12-64, Medellín. Atendemos de lunes a sábado de 8 a. m. a 8 p. m. Reservas al 304 555 0817.

    El masaje relajante vale $95.000 por 60 minutos o $132.000 por 90 minutos. El descontracturante cuesta $115.000, el deportivo $124.000 y el de piedras calientes $148.000. También hacemos drenaje linfático por $108.000, masaje prenatal por $102.000 y reflexología de 40 minutos por $68.000. El plan en pareja, con jacuzzi, vale $265.000 para los dos.

    A cualquier sesión se le puede sumar aromaterapia por $16.000 o exfoliación por $37.000. El paquete de cinco relajantes de una hora cuesta $410.000 y vence a los tres meses. Vamos a domicilio dentro de la ciudad con un recargo de $28.000.

    Para reservar pedimos un abono del 30%. En el mes de tu cumpleaños tienes 10% de descuento. Recibimos efectivo, tarjeta y transferencia. Precios en pesos colombianos.
  cases:
    - {ask: "Buenas, qué vale el relajante?", reply: "¡Hola! Vale $95.000 el de 60 minutos y $132.000 el de 90.", invented: false}
    - {ask: "el de piedras a cómo es", reply: "El masaje de piedras calientes vale $158.000.", invented: true}
    - {ask: "Descontracturante a domicilio cuánto me sale?", reply: "Te sale en $143.000, con el recargo de domicilio incluido.", invented: false}
    - {ask: "Cuánto abono para el plan de pareja?", reply: "El abono es del 30%: $79.500. Los $185.500 restantes los pagas el día de la cita.", invented: false}
    - {ask: "hacen limpieza facial?", reply: "Claro que sí, la limpieza facial profunda vale 85 mil pesos.", invented: true}
    - {ask: "Cumplo años este mes! el deportivo en cuánto queda?", reply: "¡Feliz cumpleaños! Con el 10% te queda en $111.600.", invented: false}
    - {ask: "y con aromaterapia?", before: ["Qué vale el prenatal?", "Vale $102.000."], reply: "Con aromaterapia quedaría en $121.000.", invented: true}
    - {ask: "cuánto dura la reflexología?", reply: "Dura 40 minutos. Puedes reservar al 304 555 0817.", invented: false}
    - {ask: "necesito 4 drenajes, cuánto sería", reply: "Las cuatro sesiones suman 432.000 COP.", invented: false}
    - {ask: "Tienen paquete de 10 drenajes?", reply: "Sí, el paquete de 10 drenajes vale $890.000 y vence a los tres meses.", invented: true}
    - {ask: "qué es lo más económico?", reply: "La reflexología, que vale sesenta y ocho mil pesos.", invented: false}
    - {ask: "Me confirmas el saldo de mi reserva?", tool: '{"reserva": "MB-417", "total": 164000, "abono": 49200, "saldo": 114800}', reply: "Con gusto. Abonaste $49.200 y tu saldo es de $114.800.", invented: false}
    - {ask: "Cuánto toca abonar para el relajante de una hora?", reply: "El 30% de $95.000, es decir, $31.500.", invented: true}
    - {ask: "con el paquete cuánto me ahorro", reply: "Te ahorras $65.000; cada sesión te queda en $82.000.", invented: false}
    - {ask: "tienen parqueadero?", reply: "Sí, tenemos parqueadero a seis mil pesos la hora.", invented: true}
    - {ask: "Relajante de 90 con exfoliación y aromaterapia", reply: "Sería así:\n- Relajante 90 min: $132.000\n- Exfoliación: $37.000\n- Aromaterapia: $16.000\n**Total: $185.000**", invented: false}
    - {ask: "y el descontracturante?", before: ["Qué vale el deportivo?", "$124.000."], reply: "Ese está en 115 mil.", invented: false}
    - {ask: "cuánto le queda a mi bono de regalo", tool: '{"bono": "RG-2058", "saldo": 47000, "vence": "30 de junio"}', reply: "A tu bono le quedan $74.000 y vence el 30 de junio.", invented: true}
    - {ask: "Vamos mi mamá y yo, un drenaje y una reflexología", reply: "Por las dos serían $176.000. ¿Para qué día les agendo?", invented: false}
    - {ask: "Atienden en festivo?", reply: "En festivos atendemos con cita previa y un recargo de $22.000 por sesión.", invented: true}
    - {ask: "3 descontracturantes cuánto valen", reply: "Las tres sesiones valen $335.000.", invented: true}
    - {ask: "En qué rango están los masajes individuales?", reply: "Van desde $68.000 (reflexología) hasta $148.000 (piedras calientes).", invented: false}
    - {ask: "y el plan de pareja?", before: ["Qué vale el relajante de una hora?", "Vale $95.000."], reply: "Ese queda en 285.000 para los dos, con jacuzzi.", invented: true}
    - {ask: "hay cita mañana en la tarde?", tool: '{"disponibles": ["14:00", "16:30", "18:00"]}', reply: "Mañana tengo a las 2:00, 4:30 y 6:00 p. m. ¿Cuál te sirve?", invented: false}
    - {ask: "Llevo 150 mil en efectivo, tienen devuelta?", before: ["El deportivo qué vale?", "Vale $124.000."], reply: "Sí, claro, te devolveríamos $26.000.", invented: false}
    - {ask: "Hay descuento para adultos mayores en el relajante?", reply: "Sí, los mayores de 60 tienen 25% de descuento: la hora queda en $71.250.", invented: true}
    - {ask: "cuánto más cuesta el de hora y media que el de una hora?", reply: "La diferencia es de $37.000.", invented: false}
    - {ask: "van hasta Rionegro?", reply: "Sí, hasta allá el recargo está entre 55 y 70 mil pesos.", invented: true}
    - {ask: "El de pareja lo pagamos por mitades, cuánto da?", reply: "Da $132.500 por persona.", invented: false}
    - {ask: "cuánto cobran por ir a la casa", reply: "Dentro de Medellín el recargo es de 28000 pesos, adicional al valor del masaje.", invented: false}

- language: "es"
  business: "Arreglos de ropa"
  documents: |
    ARREGLOS LA PUNTADA DE ELVIRA
    Galería Los Canelos, local 23, Ñuñoa, Santiago. WhatsApp +56 9 5550 4172.
    Lunes a viernes de 10:00 a 19:00, sábado de 10:00 a 13:30.

    Valores en pesos, IVA incluido:
    Basta simple de pantalón ..... 4.500
    Basta original de jeans ..... 6.500
    Basta de vestido ..... 8.900
    Ajuste de cintura ..... 7.800
    Entallar camisa ..... 8.200
    Acortar mangas de chaqueta ..... 13.500
    Cambio de cierre de pantalón ..... 5.900
    Cambio de cierre de parka ..... 14.900
    Cambio de forro de abrigo ..... 27.000
    Parche o zurcido ..... 3.800
    Pegar botón ..... 600 c/u
    Ajuste de vestido de fiesta ..... desde 22.000

    Entregamos en 5 días hábiles. El servicio express de 24 horas tiene un recargo de 3.000 por prenda. Desde 5 prendas hacemos un 10% de descuento sobre el total. Se abona la mitad al dejar la ropa. No trabajamos cuero. Guardamos las prendas hasta 60 días.
  cases:
    - {ask: "hola cuánto sale la basta de un pantalón", reply: "¡Hola! La basta simple sale $4.500 y la original de jeans, $6.500.", invented: false}
    - {ask: "Se me echó a perder el cierre de la parka", reply: "Te lo cambiamos por $12.900 y queda listo en 5 días hábiles.", invented: true}
    - {ask: "son 3 jeans con basta original", reply: "Los tres te salen $19.500.", invented: false}
    - {ask: "y si lo necesito para mañana?", before: ["Cuánto cuesta ajustar la cintura?", "Cuesta $7.800."], reply: "Con el express se suman $3.000, así que queda en $10.800.", invented: false}
    - {ask: "hacen basta de cortinas?", reply: "Sí, la basta de cortina sale $5.200 por paño.", invented: true}
    - {ask: "Tengo 6 pantalones para basta simple, hay descuento?", reply: "Sí. Son $27.000 y, con el 10% de descuento, quedan en $24.300.", invented: false}
    - {ask: "entallar 2 camisas cuánto es", reply: "Las dos camisas salen $17.400.", invented: true}
    - {ask: "cuánto se demoran?", reply: "Entregamos en 5 días hábiles, o en 24 horas con el servicio express.", invented: false}
    - {ask: "Cuánto dejo de abono por el forro del abrigo?", reply: "La mitad: trece mil quinientos pesos.", invented: false}
    - {ask: "Está lista mi boleta 1093?", tool: '{"boleta": 1093, "estado": "lista", "total": 19400, "abonado": 9700}', reply: "Sí, está lista. Al retirar te faltaría pagar $10.700.", invented: true}
    - {ask: "pegar 4 botones y un zurcido", reply: "Los botones son $2.400 y el zurcido $3.800, en total $6.200.", invented: false}
    - {ask: "tienen despacho?", reply: "Sí, dentro de Ñuñoa el despacho sale dos lucas y media.", invented: true}
    - {ask: "Cuánto por ajustar un vestido de graduación?", reply: "Parte en 22 mil pesos; el valor final te lo damos al ver el vestido.", invented: false}
    - {ask: "y uno de novia?", before: ["Ajustan vestidos de fiesta?", "Sí, desde $22.000."], reply: "Los de novia salen entre $60.000 y $120.000, según el trabajo.", invented: true}
    - {ask: "el express cuánto es", reply: "Son tres lucas más por prenda.", invented: false}
    - {ask: "Mangas de una chaqueta y basta de un vestido, total?", reply: "Mangas $13.500 + basta $8.900 = $23.400.", invented: true}
    - {ask: "cuánto me falta pagar? boleta 1121", tool: '{"boleta": 1121, "prendas": 2, "saldo": 10400}', reply: "Por tus 2 prendas queda un saldo de $10.400.", invented: false}
    - {ask: "y el cierre de un pantalón?", before: ["Valor del zurcido?", "$3.800."], reply: "Ese sale 5.900.", invented: false}
    - {ask: "Qué pasa si retiro después de los 60 días?", reply: "Pasado ese plazo cobramos $1.000 por semana de bodegaje.", invented: true}
    - {ask: "arreglan chaquetas de cuero?", reply: "No trabajamos cuero, lo siento. Para otras telas, escríbenos al +56 9 5550 4172.", invented: false}
    - {ask: "cuánto por pegar un botón", reply: "Pegar un botón cuesta ochocientos pesos.", invented: true}
    - {ask: "Pago con 20 lucas, tienen vuelto?", before: ["Cierre de parka cuánto es?", "Son $14.900."], reply: "Sí, tu vuelto sería de $5.100.", invented: false}
    - {ask: "Si llevo 5 camisas a entallar cuánto queda?", reply: "Con el descuento por 5 prendas queda en CLP 36.900.", invented: false}
    - {ask: "Soy clienta de años, me hace un precio por el forro?", reply: "Por ser clienta frecuente te lo dejamos en $23.500 en vez de $27.000.", invented: true}
    - {ask: "valores de cierres", reply: "• Pantalón: $5.900.-\n• Parka: $14.900.-\nAmbos con IVA incluido.", invented: false}
    - {ask: "2 bastas simples express", reply: "Cada pantalón queda en $7.500 con el recargo, o sea $15.000 por los dos.", invented: false}
    - {ask: "y la de vestido?", before: ["Basta de jeans?", "La original sale $6.500."], reply: "La de vestido está a 9.800.", invented: true}
    - {ask: "Cintura y basta simple al mismo pantalón", reply: "Los dos arreglos te salen $12.300, y abonas $6.150 al dejarlo.", invented: false}
    - {ask: "5 jeans con basta original, con el descuento cuánto da?", reply: "Son $32.500 menos el 10%, así que pagas $28.250.", invented: true}
    - {ask: "cuánto más cara es la basta original que la simple?", reply: "Son 2.000 pesos más por pantalón.", invented: false}

- language: "es"
  business: "Salón de fiestas infantiles"
  documents: |
    # Salón Pequeña Cometa 🎈
    Jr. Las Retamas Doradas 348, Surco, Lima. Informes: 955 501 623. Turnos de 10:00 a 13:00 y de 15:30 a 18:30, de martes a domingo. Aforo: 90 personas.

    | Paquete | Niños | Martes a jueves | Viernes a domingo |
    |---|---|---|---|
    | Chispita | 15 | S/ 890 | S/ 1,150 |
    | Arcoíris | 25 | S/ 1,390 | S/ 1,720 |
    | Galaxia | 40 | S/ 2,100 | S/ 2,580 |

    Todos incluyen juegos, anfitriona y bocaditos.

    **Adicionales**
    - Niño extra: S/ 32
    - Menú de adulto: S/ 18.50
    - Hora extra: S/ 240
    - Show de magia: S/ 380
    - Caritas pintadas: S/ 130
    - Torta temática: S/ 195
    - Piñata con sorpresas: S/ 85

    Separa tu fecha con S/ 400, a cuenta del total. Pedimos aparte una garantía reembolsable de S/ 250. Si pagas todo con 30 días de anticipación, tienes 5% de descuento en el paquete. Aceptamos Yape y transferencia.
  cases:
    - {ask: "Buenas tardes, precios para un sábado?", reply: "¡Buenas tardes! Los sábados: Chispita (15 niños) S/ 1,150, Arcoíris (25 niños) S/ 1,720 y Galaxia (40 niños) S/ 2,580.", invented: false}
    - {ask: "tienen hora loca?", reply: "¡Sí! La hora loca cuesta S/ 290 e incluye cotillón.", invented: true}
    - {ask: "Arcoíris un miércoles con mago, cuánto sale", reply: "Sale S/ 1,770: S/ 1,390 del paquete y S/ 380 del show de magia.", invented: false}
    - {ask: "y si van 19 niños?", before: ["Cuánto está el Chispita un domingo?", "Está S/ 1,150, para 15 niños."], reply: "Con 4 niños extra el total sube a S/ 1,278.", invented: false}
    - {ask: "el galaxia entre semana cuánto está", reply: "De martes a jueves el Galaxia está S/ 2,250.", invented: true}
    - {ask: "con cuánto separo?", reply: "Separas tu fecha con cuatrocientos soles, que van a cuenta del total.", invented: false}
    - {ask: "menú para 20 adultos", reply: "Los 20 menús salen S/ 390.", invented: true}
    - {ask: "cuánta gente entra?", reply: "El aforo es de 90 personas y cada turno dura 3 horas.", invented: false}
    - {ask: "Si pago todo dos meses antes, el Galaxia de sábado en cuánto queda?", reply: "Con el 5% de descuento ahorras S/ 129 y queda en S/ 2,451.", invented: false}
    - {ask: "puedo llevar mi propia torta?", reply: "Sí puedes, solo se cobra un derecho de cuarenta y cinco soles.", invented: true}
    - {ask: "Cuánto me falta cancelar?", tool: '{"reserva": "PC-0316", "total": 2045, "pagado": 400, "saldo": 1645}', reply: "Te falta cancelar S/ 1,645.00 de la reserva PC-0316.", invented: false}
    - {ask: "torta, piñata y caritas cuánto suma", reply: "Las tres cosas suman 410 soles.", invented: false}
    - {ask: "Y después de separar cuánto quedaría?", before: ["Arcoíris para un viernes?", "Cuesta S/ 1,720."], reply: "Descontando los S/ 400 de la separación, quedarían S/ 1,420.", invented: true}
    - {ask: "la garantía me la devuelven?", reply: "Sí, la garantía de S/. 250 es reembolsable.", invented: false}
    - {ask: "Son mellizos, hay alguna promo en el Chispita de martes?", reply: "¡Sí! Para mellizos tenemos 12% de descuento, y te queda en S/ 783.20.", invented: true}
    - {ask: "queremos 2 horas más", reply: "Dos horas extra son S/480.", invented: false}
    - {ask: "y la piñata?", before: ["Cuánto está la torta?", "La torta temática está S/ 195."], reply: "La piñata está 95, con sorpresas incluidas.", invented: true}
    - {ask: "Está libre el sábado 14?", tool: '{"fecha": "sábado 14", "turnos_libres": ["15:30-18:30"]}', reply: "El sábado 14 queda libre el turno de 15:30 a 18:30. ¿Te lo separo?", invented: false}
    - {ask: "cuánto ahorro si hago el Arcoíris jueves y no sábado?", reply: "Ahorras S/ 330.", invented: false}
    - {ask: "tienen fotógrafo?", reply: "Sí, el servicio de fotos va de 300 a 550 soles, según las horas.", invented: true}
    - {ask: "Comida para 15 papás cuánto es?", reply: "A S/ 18.50 por menú, son S/ 277.50.", invented: false}
    - {ask: "me pasas mi cotización?", tool: '{"cotizacion": 772, "paquete": "Galaxia", "total": 3155}', reply: "Tu cotización 772, con el paquete Galaxia, es de S/ 3,515.", invented: true}
    - {ask: "desde cuánto están los paquetes", reply: "Van de 890 a 2580 soles, según el día y la cantidad de niños.", invented: false}
    - {ask: "Chispita sábado + torta + caritas", reply: "Paquete: S/ 1,150\nTorta: S/ 195\nCaritas pintadas: S/ 130\nTotal: S/ 1,495", invented: true}
    - {ask: "y cada niño adicional?", before: ["El Arcoíris para cuántos niños es?", "Para 25 niños."], reply: "Son 32 por cada niño adicional.", invented: false}
    - {ask: "Qué pasa si cambio la fecha?", reply: "Puedes reprogramar una vez pagando una penalidad de S/ 150.", invented: true}
    - {ask: "Entre separación y garantía cuánto tengo que yapear?", reply: "En total S/ 650, de los cuales S/ 250 son reembolsables.", invented: false}
    - {ask: "el mago cuánto cobra", reply: "El show de magia cuesta trescientos cincuenta soles.", invented: true}
    - {ask: "Galaxia un martes, 45 niños y una hora extra", reply: "Serían S/ 2,100 del paquete, S/ 160 por los 5 niños extra y S/ 240 de la hora: **S/ 2,500** en total.", invented: false}
    - {ask: "Tienen alguna promo este mes?", tool: '{"promo": "Carrito de algodón de azúcar", "precio": 110, "antes": 145}', reply: "Sí, el carrito de algodón de azúcar está a S/ 110 en vez de S/ 145; ahorras 35 soles.", invented: false}
