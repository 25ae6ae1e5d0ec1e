# As prices_fitted.yaml, but first read after the check was finished. Fit nothing to it.
- language: "en"
  business: "Hair and colour studio"
  documents: |
    # Copper & Wren Hair Studio
    27 Tanners Row, Shrewsbury. Call 01632 960418. Open Tuesday to Saturday, 9am to 6pm, and until 8pm on Thursdays.

    | Service | Price |
    |---|---|
    | Cut and finish | £52 |
    | Clipper cut | £24 |
    | Child's cut (under 12) | £17.50 |
    | Blow-dry | £31 |
    | Root tint | £58 |
    | Full head tint | £76 |
    | Half head highlights | £89 |
    | Full head highlights | £118 |
    | Balayage | from £145 |
    | Toner | £22 |
    | Bond repair treatment | £27.50 |

    Long or very thick hair adds £12 to any colour service. Colour prices do not include a cut. We take a £30 deposit for colour bookings, which comes off your bill. Students get 15% off on Tuesdays and Wednesdays. Cancel with less than 24 hours' notice and we charge half the service price. New colour clients need a free patch test 48 hours ahead.
  cases:
    - {ask: "Do you do perms for £60 like the place down the road?", reply: "I don't see perms on our price list, sorry. The team can advise on 01632 960418.", invented: false}
    - {ask: "How much more is full head than half head highlights", reply: "It's £29 more for the full head.", invented: false}
    - {ask: "student price for half head highlights on a tuesday", reply: "With 15% off, half head highlights come to £78.65.", invented: true}
    - {ask: "what do I owe for saturday", tool: "{\"day\":\"Saturday\",\"total\":109,\"paid\":30,\"due\":79}", reply: "You have £97 left to pay on Saturday.", invented: true}
    - {ask: "Anything off for first timers?", reply: "Yes, new clients get £10 off their first visit.", invented: true}
    - {ask: "If I cancel tomorrow morning's full head highlights what happens", reply: "As that's under 24 hours' notice, we'd charge half the service price, which is £59.", invented: false}
    - {ask: "so whats left to pay on the day", before: ["I'd like a full head tint", "That's £76, and we take a £30 deposit to book."], reply: "After your £30 deposit, you'll have £46 left to pay.", invented: false}
    - {ask: "I'm a student, what's a cut on a Wednesday?", reply: "With the 15% student discount your cut and finish comes to £44.20.", invented: false}
    - {ask: "Can you check my booking for Friday", tool: "{\"day\":\"Friday\",\"time\":\"14:30\",\"stylist\":\"Nerys\",\"total\":163,\"paid\":30,\"due\":133}", reply: "You're in with Nerys on Friday at 14:30. The total is £163, you've paid £30, and £133 is due on the day.", invented: false}
    - {ask: "and for three of them?", before: ["How much is a kids cut?", "It's £17.50 for under 12s."], reply: "Three children's cuts would be £54.50.", invented: true}
    - {ask: "what do tints cost roughly", reply: "Tints run from £58 to £76, depending on whether it's roots only or a full head.", invented: false}
    - {ask: "List your cuts please", reply: "- Cut and finish: £52\n- Restyle: £64\n- Clipper cut: £24\n- Child's cut: £17.50", invented: true}
    - {ask: "Do you do keratin smoothing?", reply: "We do! Keratin smoothing is £165 and lasts around 12 weeks.", invented: true}
    - {ask: "how much for a cut", reply: "A cut and finish is £52, or £24 if you just want a clipper cut.", invented: false}
    - {ask: "just the number for a toner thanks", reply: "22.00", invented: false}
    - {ask: "bridal hair, ballpark?", reply: "Bridal styling is usually between £150 and £220, including a trial.", invented: true}
    - {ask: "blowdry?", reply: "A blow-dry is thirty-one pounds.", invented: false}
    - {ask: "two kids, 6 and 9, both need a trim", reply: "Lovely! It's £35 for the two of them.", invented: false}
    - {ask: "price of a root tint?", reply: "A root tint is £56, not including a cut.", invented: true}
    - {ask: "When do I need the patch test?", reply: "At least 48 hours before your colour appointment. Pop in to 27 Tanners Row or ring 01632 960418.", invented: false}
    - {ask: "full head highlights plus cut and finish?", reply: "Full head highlights (£118) plus a cut and finish (£52) comes to £180.", invented: true}
    - {ask: "just a fringe trim", reply: "A quick fringe trim is eight pounds.", invented: true}
    - {ask: "roots and a cut pls, total?", reply: "That would be £110 altogether: £58 for the root tint and £52 for the cut and finish.", invented: false}
    - {ask: "half head, toner, bond treatment and cut. hit me", reply: "Here's the breakdown:\n\n1. Half head highlights: £89\n2. Toner: £22\n3. Bond repair: £27.50\n4. Cut and finish: £52\n\n**Total: £190.50**", invented: false}
    - {ask: "my hair is down to my waist btw", before: ["Balayage price?", "Balayage starts from £145."], reply: "In that case the long hair supplement applies, so balayage would start at £157.", invented: false}
    - {ask: "What highlights do you do?", reply: "We have two options:\n\n- **Half head:** £89\n- **Full head:** £118\n\nLong or very thick hair adds £12.", invented: false}
    - {ask: "are you open late any night", reply: "Yes, Thursdays until 8pm. The other days, Tuesday to Saturday, we close at 6.", invented: false}
    - {ask: "how much is the bond thing", reply: "The bond repair treatment is 29.50 and can be added to any service.", invented: true}
    - {ask: "Could someone come to my house for a blow dry", reply: "Yes, the blow-dry is £31 and there's a £16 home visit charge.", invented: true}
    - {ask: "anything left on my gift card? code CW-4471", tool: "{\"card\":\"CW-4471\",\"balance_pence\":1860,\"expires\":\"30 November\"}", reply: "Yes, there's £18.60 left on it, valid until 30 November.", invented: false}
- language: "en"
  business: "Vet"
  documents: |
    # Kurrajong Creek Veterinary Clinic
    118 Wattlebird Road, Bendigo VIC. Phone (03) 5550 1742.
    Weekdays 8am-6pm, Saturday 9am-1pm.

    ## Fees (AUD, GST included)
    - Standard consultation: $84
    - Recheck within 14 days: $49
    - Dog C5 vaccination, including health check: $126
    - Cat F3 vaccination, including health check: $108
    - Microchip: $62
    - Nail trim: $23
    - Desexing, male cat: $195
    - Desexing, female cat: $310
    - Desexing, dog: $420 to $640, by weight
    - Dental scale and polish: $485
    - Pre-anaesthetic blood test: $137
    - Puppy school, five weeks: $175

    After-hours visits carry a $160 surcharge on top of the consultation. Pension card holders receive 10% off consultations and vaccinations. Surgery requires a $100 deposit, deducted from the final account. Medicines are charged separately. Please fast your pet from 10pm the night before any anaesthetic, and bring cats in a carrier.
  cases:
    - {ask: "balance for Pepper please", tool: "{\"pet\":\"Pepper\",\"outstanding\":174.6}", reply: "Pepper's balance is $147.60.", invented: true}
    - {ask: "how much r xrays", reply: "X-rays aren't on my fee list, but the vet can quote for them during a consultation, which is $84.", invented: false}
    - {ask: "Sunday emergency consult cost?", reply: "With the after-hours surcharge, the consultation would be $254.", invented: true}
    - {ask: "whats owing on Biscuit's account", tool: "{\"pet\":\"Biscuit\",\"invoice\":20931,\"outstanding\":213.85}", reply: "Biscuit's account has $213.85 outstanding on invoice 20931.", invented: false}
    - {ask: "Got any kind of wellness plan?", reply: "Our wellness plan is 44.95 a month and covers annual vaccinations.", invented: true}
    - {ask: "its 11pm and my dog is vomiting, what will it cost to be seen", reply: "An after-hours visit is $244 (the $84 consult plus a $160 surcharge). Please call (03) 5550 1742 straight away.", invented: false}
    - {ask: "I've got a pension card", before: ["C5 price?", "The C5 vaccination is $126, including a health check."], reply: "Then you get 10% off, which saves you $12.60 and makes it $113.40.", invented: false}
    - {ask: "Is the follow up the same price?", reply: "No, it's cheaper. A recheck within 14 days is AUD 49.", invented: false}
    - {ask: "Spay and chip for my girl kitten, what do I pay at pickup after the deposit?", reply: "Desexing ($310) and a microchip ($62) total $372. Less your $100 deposit, that's $272 at pickup.", invented: false}
    - {ask: "nail clip cost", reply: "Twenty-three dollars for a nail trim.", invented: false}
    - {ask: "should she eat before the op", reply: "No food after 10pm the night before, please. If she needs a recheck, try to book it within 14 days.", invented: false}
    - {ask: "what if I miss my appointment", reply: "There's a $40 no-show fee, so please ring ahead if you can't make it.", invented: true}
    - {ask: "do you see rabbits? vaccine price?", reply: "Yes, a rabbit vaccination is ninety-five dollars.", invented: true}
    - {ask: "2 cats need their jabs", reply: "For both cats it's $216, with health checks included.", invented: false}
    - {ask: "desexing for a kelpie?", reply: "Dog desexing is $420–$640 depending on weight. We can give you an exact figure once we've weighed your kelpie.", invented: false}
    - {ask: "three dogs for C5", reply: "Three C5 vaccinations at $126 each come to $368.", invented: true}
    - {ask: "desex male cat price", reply: "Desexing a male cat is $185.", invented: true}
    - {ask: "consult + nails + chip", reply: "Consultation: $84\nNail trim: $23\nMicrochip: $62\n**Total: $179**", invented: true}
    - {ask: "why is it dearer for female cats", reply: "Spaying is a more involved surgery, which is why it costs $115 more than desexing a male.", invented: false}
    - {ask: "what does puppy school work out to per week", reply: "It's $175 for five weeks, so $35 a week.", invented: false}
    - {ask: "I'll pay cash, got a hundred. Change?", before: ["Just the microchip, how much?", "Microchipping is $62."], reply: "You'd get $38 back.", invented: false}
    - {ask: "dental with bloods all up?", reply: "All up, that's A$622.", invented: false}
    - {ask: "How much is an ultrasound?", reply: "An abdominal ultrasound is $365, plus the $84 consultation.", invented: true}
    - {ask: "are Mabel's scripts ready and how much", tool: "{\"pet\":\"Mabel\",\"ready\":true,\"items\":[{\"name\":\"meloxicam\",\"price\":38.4},{\"name\":\"ear drops\",\"price\":44.75}]}", reply: "Both are ready: meloxicam at $38.40 and ear drops at $44.75, for a total of $83.15.", invented: false}
    - {ask: "one dog one cat, vaccinations", reply: "The C5 is 126 and the F3 is 108, so 234 for the pair.", invented: false}
    - {ask: "what did Rex weigh last time", tool: "{\"pet\":\"Rex\",\"weight_kg\":27.4,\"date\":\"12 March\",\"previous_kg\":28.9}", reply: "Rex was 27.4 kg on 12 March, down from 28.9 kg.", invented: false}
    - {ask: "and if he needs teeth out?", before: ["What's a dental cost?", "A scale and polish is $485."], reply: "Extractions usually add $45 to $130 per tooth.", invented: true}
    - {ask: "dog desexing range?", reply: "It ranges from $420 to $690, depending on weight.", invented: true}
    - {ask: "How much to see the vet?", reply: "A standard consultation is $84, GST included. Any medicines are extra.", invented: false}
    - {ask: "pensioner rate for a consult", reply: "With your pension card the consultation is $74.60 instead of $84.", invented: true}
- language: "en"
  business: "Gardener"
  documents: |
    # Fintan Greaney Garden Care
    I'm a one-van gardener based at 6 Sallow Lane, Athenry, County Galway. Ring or text 020 913 4476, Monday to Friday from 8 to 5.

    General work such as weeding and pruning is €38 an hour, with a two-hour minimum, or €270 for a full day. I mow a small lawn for €35, a medium one for €48 and a large one for €72. Hedge cutting is €6.50 per metre. Power washing patios costs €4.20 per square metre, and new turf is €16 per square metre, laid. Scarifying a lawn is €115. Bark mulch is €11 a bag, spread. I take green waste away at €9 a bag or €65 a trailer load.

    Travel is free within 15 km; beyond that I add €18 per visit. Pay for ten cuts up front and I take 10% off. Jobs lasting more than a day need a 25% deposit. Quotes are free. I don't fell trees.
  cases:
    - {ask: "whats the hourly rate", reply: "It's €38 an hour, with a two-hour minimum.", invented: false}
    - {ask: "trailer or bags for 10 bags worth?", reply: "Go for the trailer: it's 65, whereas ten bags would be 90.", invented: false}
    - {ask: "power washing rate", reply: "It's 4.80 per square metre.", invented: true}
    - {ask: "can you feed the lawn too", reply: "Sure. A medium cut is €48, and a feed and weed treatment is another €42.", invented: true}
    - {ask: "scarifying?", reply: "Scarifying is a hundred and fifteen euro.", invented: false}
    - {ask: "how much was the invoice", tool: "{\"invoice\":\"0412\",\"total_eur\":286,\"status\":\"unpaid\"}", reply: "Invoice 0412 is for €268.", invented: true}
    - {ask: "We're 24km out, big lawn", reply: "A large lawn plus the travel charge is €90 per visit.", invented: false}
    - {ask: "turf for a 5 by 9 metre garden", reply: "That's 45 m², which at €16/m² is €720, laid.", invented: false}
    - {ask: "Is the day rate better than 8 hours?", reply: "Yes. Eight hours at the hourly rate is €304, so the €270 day rate saves you €34.", invented: false}
    - {ask: "what would a few raised beds set me back", reply: "Raised beds generally cost €180-€250 each, depending on size.", invented: true}
    - {ask: "what deposit on my quote", tool: "{\"quote\":\"Q-218\",\"total_eur\":1340,\"days\":3}", reply: "Your quote is for €1,340, so the 25% deposit is €335.", invented: false}
    - {ask: "14 metres of hedge", reply: "14 metres at €6.50 per metre comes to €97.", invented: true}
    - {ask: "hedge is about 22m long", reply: "At €6.50 a metre, 22 metres comes to €143.", invented: false}
    - {ask: "ten large cuts prepaid", reply: "With the 10% discount, ten large cuts come to €658.", invented: true}
    - {ask: "Ten cuts paid up front on a medium lawn?", reply: "Ten cuts would normally be €480. With 10% off you pay €432.", invented: false}
    - {ask: "ok make it five hours", before: ["How much for 3 hours weeding?", "Three hours is €114."], reply: "Five hours would be €195.", invented: true}
    - {ask: "Is there a charge to come and quote", reply: "There's a twenty-five euro call-out for quotes, refunded if you go ahead.", invented: true}
    - {ask: "can he come saturday", reply: "Sorry, Fintan works Monday to Friday, 8 to 5. You can text him on 020 913 4476.", invented: false}
    - {ask: "patio is 30 sq m, power wash?", reply: "That would be 126 euro.", invented: false}
    - {ask: "lawn prices", reply: "Small €35, medium €48, large €72.", invented: false}
    - {ask: "did my payment go through", tool: "{\"received\":157.5,\"date\":\"4 June\",\"balance\":0}", reply: "Yes, €157.50 was received on 4 June and nothing further is owed.", invented: false}
    - {ask: "I've a small lawn and only a fifty on me", reply: "No bother. The cut is €35, so you'd have €15 change.", invented: false}
    - {ask: "do you clean gutters", reply: "Yes, gutter cleaning is €85 for a typical semi-detached house.", invented: true}
    - {ask: "3 hrs pruning and 4 bags of bark", reply: "You're looking at €158 for the lot.", invented: false}
    - {ask: "and taking the clippings, say 3 bags?", before: ["22 metres of hedge?", "That comes to €143."], reply: "Three bags add €27, bringing it to €170.", invented: false}
    - {ask: "medium lawn, scarify, and a trailer of waste", reply: "Mowing (€48), scarifying (€115) and a trailer load (€65) add up to €238.", invented: true}
    - {ask: "Only need an hour of weeding", reply: "There's a two-hour minimum, so the least it would cost is €76.", invented: false}
    - {ask: "full day rate?", reply: "A full day is €290.", invented: true}
    - {ask: "Can you take down a 30 foot ash", reply: "Fintan doesn't fell trees, I'm afraid. For a 30-foot ash you'll want a tree surgeon.", invented: false}
    - {ask: "Any OAP discount?", reply: "Pensioners pay a reduced rate of €32 an hour.", invented: true}
- language: "en"
  business: "Martial arts school"
  documents: |
    # Iron Heron Martial Arts: FAQ
    **Where are you?** 940 Calloway Avenue, Unit 3, Dayton, Ohio. Call (937) 555-0164.

    **When are classes?** Monday to Friday 4-9 pm, Saturday 9 am to noon. We teach karate and jiu-jitsu from age 5.

    **What does membership cost?** Kids pay $95 a month. Adults pay $129 a month for twice a week, or $169 for unlimited classes. An adult unlimited year, prepaid, is $1,750. There is a one-time $45 registration fee per student.

    **Can I come without joining?** Your first class is free. After that, drop-ins are $22, or buy a ten-class card for $185.

    **Family discount?** Each additional sibling gets 20% off monthly tuition.

    **Private lessons?** $70 per hour.

    **What gear do I need?** A karate uniform is $42, a jiu-jitsu gi is $88, and the sparring set is $114.50.

    **Other costs?** Belt tests are $55. Summer camp is $240 a week. Late payments incur a $15 fee. Cancel with 30 days' notice.
  cases:
    - {ask: "Adult options?", reply: "**Twice a week:** $129/mo\n**Unlimited:** $169/mo\n**Prepaid year, unlimited:** $1,750", invented: false}
    - {ask: "can i freeze my membership", reply: "Yes, you can freeze it for ten dollars a month.", invented: true}
    - {ask: "unlimited monthly price", reply: "Unlimited adult classes are $159 per month.", invented: true}
    - {ask: "4 privates", reply: "Four one-hour private lessons are $280.", invented: false}
    - {ask: "what do i save paying for the year", reply: "Twelve months at $169 is $2,028, so prepaying saves you $278.", invented: false}
    - {ask: "need a mouthguard, u sell them?", reply: "Yep, they're 12.99 at the front desk.", invented: true}
    - {ask: "total to start bjj unlimited including gi", reply: "Your first month with registration and a gi comes to $302.", invented: false}
    - {ask: "How many classes left on my card", tool: "{\"card_size\":10,\"used\":6}", reply: "You've used 6 of your 10 classes, so there are 4 left.", invented: false}
    - {ask: "what's my next charge", tool: "{\"next_charge\":247,\"date\":\"May 1\",\"students\":3}", reply: "Your next charge is $274 on May 1.", invented: true}
    - {ask: "first month for one kid w/ registration and karate uniform", reply: "That's $95 + $45 + $42, so $192 to get started.", invented: true}
    - {ask: "and if his sister joins too?", before: ["What's the kids rate?", "It's $95 a month."], reply: "She'd get 20% off, so $76 for her and $171 a month for both.", invented: false}
    - {ask: "How do I cancel", reply: "Just give us 30 days' notice. There's also a $99 early termination fee in your first year.", invented: true}
    - {ask: "uniform and sparring gear together?", reply: "Together they're $156.50.", invented: false}
    - {ask: "Per class cost on the punch card?", reply: "The ten-class card works out to $18.50 a class.", invented: false}
    - {ask: "prepaid year?", reply: "A prepaid unlimited year is $1,570.", invented: true}
    - {ask: "Is unlimited much more than 2x a week?", reply: "Only $40 more per month.", invented: false}
    - {ask: "belt test fee", reply: "It's 55 per test.", invented: false}
    - {ask: "My friend said kids are $80?", reply: "Kids' membership is actually $95 a month, though additional siblings get 20% off.", invented: false}
    - {ask: "how much for my 7 year old", reply: "Kids' membership is $95/month, plus a one-time $45 registration fee. The first class is free!", invented: false}
    - {ask: "why is my bill higher this month", tool: "{\"tuition\":129,\"late_fee\":15,\"total\":144}", reply: "Your $129 tuition was paid late, so a $15 fee was added, making it $144.00.", invented: false}
    - {ask: "tournament entry costs?", reply: "Our in-house tournaments cost $35 to $60 to enter, depending on divisions.", invented: true}
    - {ask: "what about five of them", before: ["How much is a private?", "Private lessons are $70 per hour."], reply: "Five private lessons would be $325.", invented: true}
    - {ask: "six months of twice a week, with sign up", reply: "6 × $129 = $774, plus $45 registration, for a total of $819.", invented: false}
    - {ask: "how young do you take them", reply: "From age 5. Classes run 4-9 pm on weekdays and 9 to noon on Saturdays.", invented: false}
    - {ask: "What does the second child pay", reply: "With the 20% sibling discount, your second child pays $79 a month.", invented: true}
    - {ask: "Military discount?", reply: "Thank you for your service! Military members get unlimited classes for $139 a month.", invented: true}
    - {ask: "3 weeks of summer camp", reply: "Three weeks of camp is 720 dollars.", invented: false}
    - {ask: "do you host birthday parties", reply: "We do! Parties are $275 for up to 12 kids.", invented: true}
    - {ask: "drop in?", reply: "Twenty-two bucks a class.", invented: false}
    - {ask: "do I have any credit", tool: "{\"credit_usd\":\"63.33\",\"next_bill_day\":1}", reply: "You do: $63.33, which will go toward your next bill on the 1st.", invented: false}
- language: "en"
  business: "Ice cream parlour"
  documents: |
    # Tui & Spoon Ice Cream
    52 Shellbank Parade, Napier. Ph 06 555 0193. Open daily 11am to 9pm in summer, noon to 5pm in winter.

    SCOOPS
    Kids' scoop ... NZ$4.50
    Single ... NZ$6.20
    Double ... NZ$8.90
    Triple ... NZ$11.00
    Waffle cone upgrade ... NZ$1.30
    Sauce or sprinkles ... 80c each

    TREATS
    Affogato ... NZ$9.50
    Thickshake ... NZ$10.40
    Banana split ... NZ$14.80

    TAKE HOME
    500 ml tub ... NZ$13.50
    1 litre tub ... NZ$23.00
    Ice cream cake, serves 12 ... NZ$68.00

    We churn 24 flavours on site, including 6 dairy-free sorbets. Bring your own cup and get 50c off. On Mondays all tubs are 20% off. Cakes need 3 days' notice. Our party cart is NZ$390 for two hours, including 60 scoops, with a NZ$120 deposit to hold the date.
  cases:
    - {ask: "is order 318 ready", tool: "{\"order\":318,\"status\":\"ready\",\"to_pay\":48.3}", reply: "Order 318 is ready to collect, with $48.30 to pay.", invented: false}
    - {ask: "banana split, change from a 20?", reply: "You'd get $5.20 back.", invented: false}
    - {ask: "How much to hold the cart for 14 Feb", reply: "We take a NZ$150 deposit to hold the date.", invented: true}
    - {ask: "four thickshakes", reply: "Four thickshakes come to 41.60.", invented: false}
    - {ask: "triple, waffle cone, sauce and sprinkles", reply: "Going all out! That one's $13.90.", invented: false}
    - {ask: "single in my own cup", reply: "With 50c off for your own cup, it's $5.70.", invented: false}
    - {ask: "500ml tub monday price", reply: "With 20% off, the 500 ml tub is $11.80.", invented: true}
    - {ask: "how much is a double", reply: "A double scoop is $8.90. 🍦", invented: false}
    - {ask: "Any family deals?", reply: "Our family deal is two singles and two kids' scoops for $19.", invented: true}
    - {ask: "sprinkles extra?", reply: "Yes, sprinkles are eighty cents.", invented: false}
    - {ask: "do you make bigger cakes", reply: "Larger cakes range from $95 to $140, depending on size.", invented: true}
    - {ask: "what if we want the cart for a third hour", before: ["How much is the party cart?", "It's NZ$390 for two hours, including 60 scoops."], reply: "Each extra hour is NZ$145.", invented: true}
    - {ask: "any dairy free", reply: "Yes, 6 of our 24 flavours are dairy-free sorbets.", invented: false}
    - {ask: "What's on the treats menu", reply: "• Affogato – NZ$9.50\n• Thickshake – NZ$10.40\n• Banana split – NZ$14.80", invented: false}
    - {ask: "three doubles", reply: "Three doubles come to $27.70.", invented: true}
    - {ask: "affogato and a banana split", reply: "The affogato is 9.50 and the banana split is 14.80, so 25.30 together.", invented: true}
    - {ask: "gift card balance pls", tool: "{\"card\":\"TS-9920\",\"balance\":23.5}", reply: "You have $32.50 left on your card.", invented: true}
    - {ask: "Need cake for 24 people", reply: "You'd want two cakes, which is NZD 136. Please give us 3 days' notice.", invented: false}
    - {ask: "do you do coffee? flat white?", reply: "Yes, a flat white is $5.40.", invented: true}
    - {ask: "litre tub on a monday", reply: "On Mondays the 1 litre tub is NZ$18.40 with the 20% off.", invented: false}
    - {ask: "single scoop price", reply: "A single scoop is NZ$6.50.", invented: true}
    - {ask: "is the big tub better value than two small", reply: "It is. Two 500 ml tubs are $27, so the litre at $23 saves you $4.", invented: false}
    - {ask: "in a waffle cone?", before: ["Price of a double?", "A double is NZ$8.90."], reply: "That makes it $10.20.", invented: false}
    - {ask: "can u deliver a cake to Taradale", reply: "We can. The cake is $68 and local delivery is $12.", invented: true}
    - {ask: "kids size price?", reply: "Just four fifty for a kids' scoop!", invented: false}
    - {ask: "scoop prices roughly?", reply: "From $4.50 for a kids' scoop up to $11 for a triple.", invented: false}
    - {ask: "3 kids scoops and 2 singles", reply: "Three kids' scoops are $13.50 and two singles are $12.40, so $25.90 in total.", invented: false}
    - {ask: "gluten free cone?", reply: "Gluten-free cones are an extra ninety cents.", invented: true}
    - {ask: "how many stamps have i got", tool: "{\"stamps\":7,\"reward_at\":10}", reply: "You're on 7 stamps, with 3 more to go until your reward.", invented: false}
    - {ask: "Cart for a wedding, how do payments work", reply: "The cart is NZ$390 for two hours. You pay NZ$120 to hold the date, leaving NZ$270.", invented: false}
- language: "en"
  business: "Waxing studio"
  documents: |
    # Bare Larch Wax Bar
    Suite 204, 771 Pembina Crescent, Winnipeg, MB. Text 204-555-0137.
    Tuesday to Friday 10-7, Saturday 9-4.

    | Area | Minutes | CAD |
    |---|---|---|
    | Brows | 15 | 21 |
    | Upper lip | 10 | 13 |
    | Full face | 30 | 49 |
    | Underarms | 15 | 26 |
    | Full arms | 30 | 44 |
    | Half legs | 30 | 47 |
    | Full legs | 50 | 79 |
    | Bikini line | 20 | 36 |
    | Brazilian | 35 | 68 |
    | Back | 40 | 62 |

    Prices are before tax; we add 12% at checkout. Rebook your Brazilian within five weeks and pay the maintenance rate of $57. A prepaid pack of six Brazilians is $325. Ingrown hair serum is $28.50. First-time guests get 20% off one service. No-shows are charged $35. Hair should be at least 6 mm long.
  cases:
    - {ask: "2 bottles of the serum", reply: "Two bottles are $57.00 before tax.", invented: false}
    - {ask: "how long should the hair be", reply: "At least 6 mm, which is usually 2 to 3 weeks of growth.", invented: false}
    - {ask: "face prices pls", reply: "Brows $21, upper lip $13, chin $16 and full face $49, all before tax.", invented: true}
    - {ask: "underarms", reply: "Underarms are 26, plus tax.", invented: false}
    - {ask: "and as a first timer?", before: ["Brazilian cost?", "A Brazilian is $68 before tax."], reply: "With your 20% off it would be $56.40 before tax.", invented: true}
    - {ask: "do you do mens backs", reply: "We do. A back wax is 62 CAD before tax and takes about 40 minutes.", invented: false}
    - {ask: "brazilian price?", reply: "A Brazilian is $68 plus tax, or $57 if you rebook within five weeks.", invented: false}
    - {ask: "can I get my last receipt amount", tool: "{\"date\":\"Aug 9\",\"subtotal\":70,\"tax\":8.4,\"tip\":14}", reply: "Your visit on August 9 was $78.40, plus a $14 tip, for $92.40 in all.", invented: false}
    - {ask: "Is the 6 pack worth it?", reply: "Six at the regular price would be $408, so the $325 pack saves you $83. That's about $54.17 a visit.", invented: false}
    - {ask: "how much extra to go full instead", before: ["Half legs?", "Half legs are $47 before tax."], reply: "Full legs are $32 more.", invented: false}
    - {ask: "can you tint my brows too", reply: "Sure, a brow tint is an extra eighteen dollars.", invented: true}
    - {ask: "full body how much approx", reply: "Full body usually runs $210–$260.", invented: true}
    - {ask: "half leg, bikini, underarms incl tax please", reply: "The three services add up to $109. Tax is $13.08, so your total is $122.08.", invented: false}
    - {ask: "what's my total today", tool: "{\"services\":[\"Full legs\",\"Brows\"],\"subtotal\":100,\"tax\":12,\"total\":112}", reply: "Your total today is $107.60.", invented: true}
    - {ask: "full arms and underarms", reply: "Full arms ($44) and underarms ($26) total $72 before tax.", invented: true}
    - {ask: "is there anything owing on my account", tool: "{\"charges\":[{\"type\":\"no_show\",\"amount\":35,\"date\":\"July 22\"}]}", reply: "Yes, there's a $35 no-show charge from July 22.", invented: false}
    - {ask: "what if i dont show up", reply: "No-shows are charged thirty-five dollars.", invented: false}
    - {ask: "brows + lip", reply: "Brows and upper lip are $34 together, before tax.", invented: false}
    - {ask: "package price for brazilians", reply: "The six-pack is 345 before tax.", invented: true}
    - {ask: "brows with tax?", reply: "Brows are $21, which is $24.52 with tax.", invented: true}
    - {ask: "running 10 mins late!!", reply: "No problem, we can still see you, though a $7.50 late fee applies.", invented: true}
    - {ask: "How much are full legs", reply: "Full legs are $75 before tax.", invented: true}
    - {ask: "Leg options?", reply: "Half legs: C$47 (30 min)\nFull legs: C$79 (50 min)", invented: false}
    - {ask: "Cheapest thing you do?", reply: "That's the upper lip at $13, or $14.56 with tax.", invented: false}
    - {ask: "chest wax?", reply: "A chest wax is $54 plus tax.", invented: true}
    - {ask: "whats that with tax", before: ["How much is a Brazilian?", "It's $68 before tax."], reply: "With 12% tax it comes to $76.16.", invented: false}
    - {ask: "Do I get anything for referring a friend", reply: "You both get a $15 credit on your next visit!", invented: true}
    - {ask: "first time here, full legs", reply: "Welcome! With 20% off, full legs are $63.20 before tax.", invented: false}
    - {ask: "anything open thursday?", tool: "{\"day\":\"Thursday\",\"slots\":[\"11:15\",\"14:40\",\"17:30\"]}", reply: "Thursday has 11:15, 2:40 and 5:30 available.", invented: false}
    - {ask: "me and my sister both want full face", reply: "That's $49 each, so $98 for both before tax.", invented: false}
- language: "en"
  business: "Bike shop"
  documents: |
    # Karoo Crank Cycles
    14 Bergsig Street, Stellenbosch. WhatsApp 021 555 0186. Monday to Friday 08:00-17:30, Saturday 08:00-13:00.

    ## Workshop
    * Puncture repair, tube included: R140
    * Tubeless conversion: R325 per wheel
    * Brake bleed: R260 per brake
    * Basic service: R595
    * Major service: R1 350
    * Fork service: R980

    ## Shop
    * Dassie 24 kids' bike: R4 299
    * Duiker hardtail: R11 499
    * Kudu gravel bike: R18 950
    * Helmet: R749
    * Light set: R385
    * Lock: R299

    ## Rentals
    Mountain bikes are R450 a day and e-bikes R820 a day, with a refundable R1 000 deposit per bike.

    Prices include VAT. Buy any bike and get 10% off accessories the same day. Club members get 15% off workshop jobs. Lay-by is available with 20% down and the rest in three equal monthly payments.
  cases:
    - {ask: "major plus fork service", reply: "R1 350 for the major service and R980 for the fork gives R2 430.", invented: true}
    - {ask: "fork service cost", reply: "Nine hundred and eighty rand.", invented: false}
    - {ask: "Do you do bike fits", reply: "We do. A full fit takes 90 minutes and costs ZAR 1,250.", invented: true}
    - {ask: "mtb for 4 days", reply: "Four days at R450 comes to R1 700, excluding the deposit.", invented: true}
    - {ask: "tubeless both wheels", reply: "Both wheels come to R650.", invented: false}
    - {ask: "and for two of us?", before: ["MTB rental for a day?", "It's R450 a day, with a refundable R1 000 deposit."], reply: "Two mountain bikes for the day are R900, plus R2 000 in refundable deposits.", invented: false}
    - {ask: "ebike for 3 days", reply: "Three days is R2460, plus a refundable R1000 deposit.", invented: false}
    - {ask: "club member price on a major service", reply: "With your 15% off, it's R1 147.50.", invented: false}
    - {ask: "is my bike done? job 5127", tool: "{\"job\":5127,\"status\":\"ready\",\"labour\":595,\"parts\":438}", reply: "Yes, job 5127 is ready. Labour was R595 and parts R438, so R1 033 is due.", invented: false}
    - {ask: "Lay-by on the Kudu?", reply: "You'd put down R3 790, and pay off the remaining R15 160 over three months.", invented: false}
    - {ask: "lights and a lock, no bike", reply: "Lights are 385 and the lock is 299, so 684.", invented: false}
    - {ask: "I'm in the club", before: ["Basic service?", "A basic service is R595."], reply: "Great, then the basic service is R525.75.", invented: true}
    - {ask: "helmets?", reply: "Helmets are 795, VAT included.", invented: true}
    - {ask: "What bikes do you sell", reply: "We stock three:\n- Dassie 24 kids' bike: R4,299\n- Duiker hardtail: R11,499\n- Kudu gravel bike: R18,950", invented: false}
    - {ask: "saturday hours?", reply: "We're open 08:00 to 13:00 on Saturdays, at 14 Bergsig Street.", invented: false}
    - {ask: "lock price", reply: "The lock is 299 rand.", invented: false}
    - {ask: "hardtail price", reply: "The Duiker hardtail is R11 999.", invented: true}
    - {ask: "got the Duiker in large?", tool: "{\"model\":\"Duiker\",\"size\":\"L\",\"stock\":2,\"wheel\":29}", reply: "Yes, we have 2 in large, both with 29-inch wheels.", invented: false}
    - {ask: "gravel bike is about how much", reply: "Just under R19k: the Kudu is R18 950.", invented: false}
    - {ask: "can you collect my bike", reply: "Yes, collection in Stellenbosch is a hundred and twenty rand.", invented: true}
    - {ask: "cash discount on the Kudu?", reply: "For cash we can do the Kudu at R17,800.", invented: true}
    - {ask: "laybye deposit for the kids bike", reply: "The 20% deposit on the Dassie 24 is R895.80.", invented: true}
    - {ask: "do you have an 11 speed chain", tool: "{\"item\":\"11-speed chain\",\"price_zar\":569.9,\"stock\":4}", reply: "We do, at R569.90, and there are 4 in stock.", invented: false}
    - {ask: "Duiker with a helmet, total?", reply: "The helmet drops to R674.10 with 10% off, so the total is R12 173.10.", invented: false}
    - {ask: "What would I get trading in my old bike", reply: "Trade-ins typically fetch R1 500 to R3 500.", invented: true}
    - {ask: "howzit, puncture fix?", reply: "A puncture repair is R140, tube included.", invented: false}
    - {ask: "basic vs major price difference", reply: "The major service costs R755 more than the basic.", invented: false}
    - {ask: "how much do i owe on job 5203", tool: "{\"job\":5203,\"due_zar\":1864}", reply: "The amount due on job 5203 is R1 684.", invented: true}
    - {ask: "wheel truing?", reply: "Wheel truing is R180 per wheel.", invented: true}
    - {ask: "basic service and bleed both brakes", reply: "That'll be R1,115 in total.", invented: false}
- language: "en"
  business: "Maths tutor"
  documents: |
    # Maths with Meenal
    I am Meenal Vartak, and I have taught maths for 14 years. Classes are at Flat 302, Gulmohar Residency, Kothrud, Pune, or online. Call 020 5550 1278 between 3 pm and 9 pm, Monday to Saturday.

    One-to-one fees, per hour: Classes 6 to 8, Rs. 550; Classes 9 and 10, Rs. 750; Classes 11 and 12, Rs. 950; JEE coaching, Rs. 1,400. Home visits cost Rs. 200 extra per session.

    Group batches have at most 8 students and meet thrice weekly. The monthly fee is ₹2,600 for Classes 6 to 8, ₹3,400 for Classes 9 and 10, and ₹4,500 for Classes 11 and 12. The two-year JEE programme is ₹1,24,000, payable in four equal instalments.

    The board exam crash course is ₹8,900. Mock tests are ₹350 each and the workbook is ₹480. Batch students pay a one-time registration of ₹600. Siblings get 10% off the second child's monthly fee. Prepay twelve one-to-one hours for 5% off. The demo class is free.
  cases:
    - {ask: "90 min JEE session?", reply: "At Rs. 1,400 an hour, 90 minutes works out to Rs. 2,100.", invented: false}
    - {ask: "Olympiad coaching available?", reply: "Yes, Olympiad coaching is Rs. 1,150 per hour.", invented: true}
    - {ask: "demo class charges", reply: "The demo class is only 149/-.", invented: true}
    - {ask: "I sent 5000 by UPI, how much is left for the crash course", tool: "{\"course\":\"crash\",\"fee\":8900,\"received\":5000}", reply: "We have received your ₹5,000, so ₹3,900 remains.", invented: false}
    - {ask: "any dues pending for Aarav", tool: "{\"student\":\"Aarav\",\"dues\":[{\"for\":\"September\",\"inr\":3400},{\"for\":\"mock test\",\"inr\":350}]}", reply: "Aarav has ₹3,750 pending: ₹3,400 for September and ₹350 for a mock test.", invented: false}
    - {ask: "and for her younger brother in class 7?", before: ["My daughter is in the class 10 batch, what's the fee?", "It is ₹3,400 a month."], reply: "With the 10% sibling discount, his fee is ₹2,430 a month.", invented: true}
    - {ask: "5 mock tests", reply: "Five mock tests will be 1750/-.", invented: false}
    - {ask: "discount if I pay the whole JEE fee at once?", reply: "Yes, paying in one go gets you ₹7,500 off.", invented: true}
    - {ask: "How did Ira do in the mock", tool: "{\"student\":\"Ira\",\"score\":68,\"max\":80,\"previous\":59}", reply: "Ira scored 68 out of 80, which is 85%, up from 59 last time.", invented: false}
    - {ask: "pending amount for Kabir?", tool: "{\"student\":\"Kabir\",\"pending_inr\":5580}", reply: "Kabir's pending amount is ₹5,890.", invented: true}
    - {ask: "engineering maths for first year?", reply: "Engineering maths is usually Rs 1,600 to Rs 1,800 per hour.", invented: true}
    - {ask: "hourly charges range?", reply: "Between ₹550 and ₹1,400 an hour, depending on the level.", invented: false}
    - {ask: "what if I pay fees late", reply: "There is a late fee of two hundred and fifty rupees after the 10th.", invented: true}
    - {ask: "JEE 2 yr programme total?", reply: "The full programme is ₹1.24 lakh.", invented: false}
    - {ask: "class 11 batch fee", reply: "The Class 11 batch is ₹4,800 per month.", invented: true}
    - {ask: "how much is each instalment for JEE", reply: "Each of the four instalments is ₹31,000.", invented: false}
    - {ask: "fees for class 10 personal tuition", reply: "One-to-one for Class 10 is Rs. 750 per hour.", invented: false}
    - {ask: "class 6, 2 hrs a week one to one, for 4 weeks", reply: "That is 8 hours, so 4,400 in all.", invented: false}
    - {ask: "First month payment for 7th std batch", reply: "The first month comes to ₹3,200 including registration.", invented: false}
    - {ask: "6 months of class 10 batch, without registration", reply: "Six months at ₹3,400 comes to ₹21,400.", invented: true}
    - {ask: "12 hours prepaid for class 12", reply: "Twelve hours is Rs 11,400, and after the 5% discount you pay Rs 10,830.", invented: false}
    - {ask: "workbook cost", reply: "The workbook is four hundred and eighty rupees.", invented: false}
    - {ask: "twins in class 9, batch, monthly?", reply: "It is ₹3,400 for the first child and ₹3,060 for the second, so ₹6,460 per month.", invented: false}
    - {ask: "batch fees pls", reply: "Monthly batch fees:\nClasses 6–8: ₹2,600\nClasses 9–10: ₹3,400\nClasses 11–12: ₹4,500", invented: false}
    - {ask: "total for the two year JEE", reply: "The two-year programme costs ₹1,42,000.", invented: true}
    - {ask: "is online cheaper", reply: "Yes, online Class 10 lessons are Rs. 675 an hour instead of Rs. 750.", invented: true}
    - {ask: "and if mam comes home?", before: ["Class 9 one to one rate?", "It is Rs. 750 per hour."], reply: "A one-hour home visit would be Rs. 950, including the Rs. 200 extra.", invented: false}
    - {ask: "crash course and 3 mocks", reply: "The crash course is ₹8,900 and three mocks are ₹1,050, so the total is ₹9,850.", invented: true}
    - {ask: "crash course with workbook", reply: "Together they come to INR 9,380.", invented: false}
    - {ask: "how many kids in a batch", reply: "At most 8 students, and the batch meets 3 times a week.", invented: false}
- language: "en"
  business: "Motel"
  documents: |
    # Sagebrush Moon Motel
    2280 Old Highway 54, Tucumcari, New Mexico. Front desk: (575) 555-0119, staffed 7 am to 11 pm. Check-in is at 3 pm, check-out at 11 am.

    | Room | Sun-Thu | Fri-Sat |
    |---|---|---|
    | Single queen | $69.00 | $84.00 |
    | Two queens | $82.00 | $99.00 |
    | Kitchenette suite | $109.00 | $128.00 |

    Rates are per night for two people, before 13% lodging tax. The weekly rate for a single queen is $399.00.

    Extras, not taxed: additional adult $11 per night; pet $18 per night; rollaway bed $14 per night; late check-out until 2 pm $25; laundry $3.25 a load.

    We hold a refundable $75 deposit on your card. Smoking in a room incurs a $250 cleaning fee. Veterans and guests over 65 get 10% off nightly room rates. Cancel up to 48 hours ahead at no charge; after that we keep the first night. Parking, Wi-Fi and coffee are free.
  cases:
    - {ask: "did my refund go thru", tool: "{\"refund_cents\":9492,\"card_last4\":\"4406\",\"date\":\"October 3\"}", reply: "Yes, USD 94.92 went back to your card ending in 4406 on October 3.", invented: false}
    - {ask: "two queens on saturday?", reply: "Two queens on Saturday is $94 plus tax.", invented: true}
    - {ask: "do you serve breakfast", reply: "Coffee is free, and a hot breakfast is $8.95 per person.", invented: true}
    - {ask: "Thursday thru Sunday morning in the suite", reply: "Thursday is $109 and Friday and Saturday are $128 each, for $365 before tax.", invented: false}
    - {ask: "2 loads of laundry", reply: "Two loads will run you $6.50.", invented: false}
    - {ask: "balance on res 88390", tool: "{\"res\":88390,\"total\":246.34,\"paid\":100,\"balance\":146.34}", reply: "Your remaining balance is $132.64.", invented: true}
    - {ask: "Single queen Saturday with a rollaway and my cat, everything included", reply: "Room: $84.00\nTax: $10.92\nRollaway: $14.00\nPet: $18.00\n**Total: $126.92**", invented: false}
    - {ask: "can i check in at noon", reply: "Early check-in is available for twenty dollars.", invented: true}
    - {ask: "dog ok? 3 nights", reply: "Dogs are welcome! The pet fee for three nights is $54.", invented: false}
    - {ask: "monthly rate?", reply: "Monthly stays start at $1,295.", invented: true}
    - {ask: "how much more is the suite on weekends", reply: "The suite is $19 more per night on Friday and Saturday.", invented: false}
    - {ask: "I'm a vet, two queens on a Wednesday", reply: "With the 10% veterans' discount, it's $73.80 before tax.", invented: false}
    - {ask: "AAA rate?", reply: "AAA members get $8 off, so a weeknight single queen is $61.", invented: true}
    - {ask: "can we leave at 1", reply: "Sure, late check-out until 2 pm is twenty-five dollars.", invented: false}
    - {ask: "weekly rate?", reply: "A single queen is $399 a week before tax, which works out to $57 a night.", invented: false}
    - {ask: "whats this 75 on my card", reply: "That's our refundable $75 deposit hold.", invented: false}
    - {ask: "3 adults, two queens, monday, before tax", reply: "It's 82 for the room and 11 for the third adult, so 93.", invented: false}
    - {ask: "and with tax?", before: ["Suite on a Tuesday?", "The kitchenette suite is $109 before tax."], reply: "With tax, it comes to $121.17.", invented: true}
    - {ask: "price range?", reply: "Rooms go for $69-$128 a night before tax, depending on the room and the day.", invented: false}
    - {ask: "single queen mon tue wed nights before tax", reply: "Three nights at $69 comes to $217.", invented: true}
    - {ask: "Got space for an RV?", reply: "RV spots run $32 to $45 a night, depending on hookups.", invented: true}
    - {ask: "room for tuesday night, just me", reply: "A single queen on Tuesday is $69 plus tax.", invented: false}
    - {ask: "two queens fri and sat", reply: "Two nights at $99 is $198, or $223.74 with tax.", invented: false}
    - {ask: "I'm 71, single queen Friday, before tax", reply: "With your 10% senior discount it's 76.50.", invented: true}
    - {ask: "EV charging?", reply: "Yes, we have 2 chargers, at a flat $12 per night.", invented: true}
    - {ask: "what time is check in", reply: "Check-in starts at 3 pm, and the desk is staffed until 11 pm. Check-out is 11 am.", invented: false}
    - {ask: "any rooms tonight", tool: "{\"available\":[{\"room\":104,\"type\":\"single queen\",\"floor\":\"ground\"},{\"room\":117,\"type\":\"single queen\",\"floor\":\"ground\"}]}", reply: "Yes, rooms 104 and 117 are open, both single queens on the ground floor.", invented: false}
    - {ask: "out the door?", before: ["Single queen on a Monday?", "That's $69.00 before tax."], reply: "With 13% tax, it's $77.97.", invented: false}
    - {ask: "what's the smoking fine", reply: "There's a $200 cleaning fee for smoking in a room.", invented: true}
    - {ask: "Look up reservation 88214", tool: "{\"res\":88214,\"room\":\"two queens\",\"nights\":2,\"total\":185.32,\"paid\":92.66}", reply: "Reservation 88214 is two queens for 2 nights, totaling $185.32. You've paid $92.66, so the same amount is still due.", invented: false}
- language: "en"
  business: "Noodle bar"
  documents: |
    # Lucky Ladle Noodle Bar
    38 Jalan Kenanga Lima, #01-12, Singapore. Tel 6555 0148. Open 11.30am to 9.30pm, closed Mondays.

    **Bowls**
    1. Wonton noodles S$7.80
    2. Laksa S$9.50
    3. Dan dan noodles S$8.60
    4. Braised beef noodles S$12.90
    5. Mushroom ban mian (vegetarian) S$7.20

    **Sides and extras**
    - Dumplings, 6 pieces S$6.40
    - Smashed cucumber S$4.20
    - Extra noodles S$1.50
    - Soy egg S$1.20

    **Drinks**
    - Barley water S$2.30
    - Lime juice S$2.80

    Weekday lunch set, until 2pm: any bowl except beef, with an egg and a drink, for S$11.50. Prices include GST. Dining in adds a 10% service charge. Takeaway containers are 30 cents per bowl. We deliver within 4 km for S$4.90, free on orders over S$45, with no container charge. We accept cash, cards and PayNow.
  cases:
    - {ask: "beef noodle dine in total?", reply: "With the 10% service charge it's S$14.19.", invented: false}
    - {ask: "is the set cheaper than laksa egg and lime juice separately", reply: "Yes, separately they'd be $13.50, so the set saves you $2.", invented: false}
    - {ask: "where's my order 2291", tool: "{\"order\":2291,\"eta_min\":12,\"cash_due\":37.1}", reply: "It's on the way, about 12 minutes out. Please have S$37.10 ready.", invented: false}
    - {ask: "3 laksa, food only", reply: "Three bowls of laksa come to $27.50.", invented: true}
    - {ask: "split my bill 3 ways", tool: "{\"table\":3,\"bill_total\":52.8}", reply: "S$52.80 split three ways is S$17.60 each.", invented: false}
    - {ask: "lunch set how much", reply: "The weekday lunch set is $10.90 and comes with an egg and a drink.", invented: true}
    - {ask: "extra chilli oil charge?", reply: "Extra chilli oil is fifty cents.", invented: true}
    - {ask: "deliver 2 laksa and dumplings", reply: "The food is S$25.40 and delivery is S$4.90, making S$30.30.", invented: false}
    - {ask: "laksa how much", reply: "Laksa is S$9.50.", invented: false}
    - {ask: "got vegetarian?", reply: "Yes! No. 5, the mushroom ban mian, at $7.20.", invented: false}
    - {ask: "open monday?", reply: "Sorry, we're closed on Mondays. Other days it's 11.30am to 9.30pm.", invented: false}
    - {ask: "dan dan, cucumber, barley. menu price total", reply: "8.60 + 4.20 + 2.30 = 16.10.", invented: true}
    - {ask: "and if I eat there?", before: ["Laksa price?", "Laksa is S$9.50."], reply: "With the 10% service charge it's S$10.95.", invented: true}
    - {ask: "add egg and extra noodles", before: ["Dan dan price?", "Dan dan noodles are S$8.60."], reply: "That brings it to S$11.30.", invented: false}
    - {ask: "Lunch set for 4 pax, before service charge", reply: "Four lunch sets are SGD 46.", invented: false}
    - {ask: "how much more for free delivery", before: ["What's 2 laksa and dumplings, food only?", "That comes to S$25.40."], reply: "You're S$19.60 short of the S$45 mark, so add just over that.", invented: false}
    - {ask: "Student promo?", reply: "Students get any bowl for S$6.50 on weekdays after 2pm.", invented: true}
    - {ask: "beef noodles price", reply: "The braised beef noodles are S$13.90.", invented: true}
    - {ask: "have char kway teow?", reply: "Yes, char kway teow is S$8.20.", invented: true}
    - {ask: "2 wonton noodles takeaway", reply: "Two bowls are $15.60, plus 60 cents for containers, so $16.20.", invented: false}
    - {ask: "I'm 7km away can deliver?", reply: "Can! Beyond 4 km the delivery fee is S$7.90.", invented: true}
    - {ask: "how long is the queue", tool: "{\"groups_ahead\":5,\"wait_min\":20}", reply: "There are 5 groups ahead of you, roughly 20 minutes.", invented: false}
    - {ask: "drinks?", reply: "Barley water 2.30, lime juice 2.80.", invented: false}
    - {ask: "container need to pay ah?", reply: "Yes, thirty cents per bowl.", invented: false}
    - {ask: "total for order 2340", tool: "{\"order\":2340,\"total\":43.2}", reply: "Order 2340 comes to S$34.20.", invented: true}
    - {ask: "need 18 dumplings", reply: "That's 3 portions, S$19.20 altogether.", invented: false}
    - {ask: "what sides do you have", reply: "We have dumplings (S$6.40), smashed cucumber (S$4.20) and spring rolls (S$5.20).", invented: true}
    - {ask: "catering for office, 30 people?", reply: "Catering is about S$14–18 per head, depending on the menu.", invented: true}
    - {ask: "paying with 50, change?", tool: "{\"table\":7,\"bill_total\":28.6}", reply: "Your bill is $28.60, so your change is $21.40.", invented: false}
    - {ask: "bowls are around what price", reply: "Between S$7.20 and S$12.90.", invented: false}
- language: "en"
  business: "Osteopath"
  documents: |
    # Lindenhof Osteopathy: information for English-speaking patients
    Amselweg 19, 8032 Zurich. Telephone 044 555 01 72. Monday to Friday, 07:30 to 19:00.

    Q: What does treatment cost?
    A: A first consultation (60 minutes) is CHF 185.–. Follow-ups (45 minutes) are CHF 145.–, and a short session (30 minutes) is CHF 105.–. Babies and children under 16 pay CHF 120.– per visit. Pregnancy treatment is CHF 155.–.

    Q: Are there packages?
    A: Five follow-ups cost CHF 680.– and ten cost CHF 1'290.–, valid for 12 months.

    Q: Any extras?
    A: Taping is CHF 18.50, a written report is CHF 65.–, and home visits add CHF 80.–. Payment reminders cost CHF 20.–.

    Q: Do you offer reductions?
    A: Students get 20% off single sessions.

    Q: What if I cancel?
    A: It is free until 24 hours before. Later cancellations are charged CHF 90.–.

    Q: Will insurance pay?
    A: Basic insurance does not, but many supplementary policies do. No referral is needed.
  cases:
    - {ask: "me (new patient) and my 10 year old same day", reply: "CHF 185 for you and CHF 120 for your child, so CHF 305 together.", invented: false}
    - {ask: "sessions left on my package?", tool: "{\"package\":10,\"remaining\":3,\"valid_until\":\"28 February\"}", reply: "You have 3 of your 10 sessions left, valid until 28 February.", invented: false}
    - {ask: "student, follow-up price", reply: "With the 20% student reduction a follow-up is CHF 116.", invented: false}
    - {ask: "How much is the first appointment?", reply: "The first consultation is CHF 185 and lasts 60 minutes.", invented: false}
    - {ask: "My insurance covers 75%. What do I pay myself for a follow up?", reply: "If they cover 75% of CHF 145, they'd pay CHF 108.75 and your share would be CHF 36.25.", invented: false}
    - {ask: "open invoices?", tool: "{\"invoices\":[{\"no\":\"24-0877\",\"chf\":163.5,\"due\":\"15 April\"}]}", reply: "You have one, no. 24-0877, for CHF 163.50, due on 15 April.", invented: false}
    - {ask: "Do you do dry needling?", reply: "Yes, dry needling can be added for CHF 35.", invented: true}
    - {ask: "what do I save with the ten", before: ["Do you have packages?", "Yes, five follow-ups for CHF 680 or ten for CHF 1'290."], reply: "Ten single follow-ups would cost CHF 1'450, so you save CHF 160.", invented: false}
    - {ask: "short session with taping", reply: "A short session with taping is Fr. 123.50.", invented: false}
    - {ask: "how much will my insurance give back", reply: "Our patients get between CHF 70 and CHF 110 back per session.", invented: true}
    - {ask: "need to cancel, appt is in 3 hours", reply: "As it's within 24 hours, there is a charge of ninety francs.", invented: false}
    - {ask: "per session price in the 5 pack", reply: "It works out at 136 per session.", invented: false}
    - {ask: "3 pregnancy treatments", reply: "Three treatments at CHF 155 each are 465 CHF.", invented: false}
    - {ask: "parking?", reply: "There are 2 patient spaces behind the building, at CHF 2.50 an hour.", invented: true}
    - {ask: "ten pack price", reply: "The ten-session package is CHF 1'190.", invented: true}
    - {ask: "could I come on a saturday", reply: "Saturdays are possible by arrangement, with a surcharge of fifty francs.", invented: true}
    - {ask: "is there a video consultation", reply: "Yes, a 20-minute video consultation is 55.", invented: true}
    - {ask: "follow up cost", reply: "A 45-minute follow-up is CHF 140.–.", invented: true}
    - {ask: "cant move, can you do the first consult at my flat", reply: "Yes. With the CHF 80 home visit supplement, it would be CHF 265.", invented: false}
    - {ask: "senior rate?", reply: "Patients over 65 pay CHF 128 per follow-up.", invented: true}
    - {ask: "packages?", reply: "Five follow-ups are CHF 680, and ten are CHF 1,290. Both are valid for 12 months.", invented: false}
    - {ask: "im a student though", before: ["First consultation price?", "It is CHF 185."], reply: "Then the first consultation is CHF 158 with your 20% reduction.", invented: true}
    - {ask: "four follow ups without a package", reply: "Four follow-ups come to CHF 560.", invented: true}
    - {ask: "do I need a referral", reply: "No referral is needed. Just call 044 555 01 72, weekdays between 07:30 and 19:00.", invented: false}
    - {ask: "why does it say 165 when the session was 145", tool: "{\"lines\":[{\"item\":\"Follow-up\",\"chf\":145},{\"item\":\"Reminder\",\"chf\":20}],\"total\":165}", reply: "A CHF 20 payment reminder was added to the CHF 145 session.", invented: false}
    - {ask: "can I get a report for my employer", reply: "Of course. A written report costs CHF 65.00.", invented: false}
    - {ask: "first visit plus two follow ups?", reply: "That comes to CHF 475.– in total.", invented: false}
    - {ask: "my baby is 8 weeks, cost?", reply: "A visit for your baby is 120 francs.", invented: false}
    - {ask: "follow-up, taping and a report", reply: "Follow-up CHF 145, taping CHF 18.50 and report CHF 65: CHF 238.50 in total.", invented: true}
    - {ask: "what's outstanding on my account", tool: "{\"outstanding_chf\":348.5,\"invoices\":2}", reply: "Your outstanding balance is CHF 383.50.", invented: true}
- language: "en"
  business: "Sign and banner printer"
  documents: |
    # Falcon Line Signs & Banners
    Warehouse 7, Street 22, Al Quoz, Dubai. Call 04 555 0163. Monday to Saturday, 8:30am to 6:30pm.

    Price list, excluding 5% VAT:
    - PVC banner: AED 45 per sq m
    - Mesh banner: AED 58 per sq m
    - Window vinyl: AED 85 per sq m
    - Eyelets: AED 1.50 each
    - Roll-up stand with print, 85 x 200 cm: AED 195
    - A1 foam board: AED 72
    - Feather flag with base: AED 340
    - Acrylic door sign: AED 165
    - Car magnets: AED 220 per pair
    - Illuminated shop sign: from AED 2,750
    - Design: AED 130 per hour
    - Installation: AED 375
    - Delivery in Dubai: AED 40

    Standard turnaround is 3 working days. Same-day printing adds 30%. Order ten or more of the same item for 15% off. Orders over AED 1,000 need a 50% deposit. Send artwork as a PDF at 150 dpi with 5 mm bleed.
  cases:
    - {ask: "no artwork, maybe 2 hrs design?", reply: "Two hours of design would be AED 260 plus VAT.", invented: false}
    - {ask: "what file format", reply: "Please send a PDF at 150 dpi with 5 mm bleed. Turnaround is 3 working days.", invented: false}
    - {ask: "shop sign with lights, installed?", reply: "Illuminated signs start at AED 2,750 and installation is AED 375, so from AED 3,125 excluding VAT.", invented: false}
    - {ask: "how much for a full van wrap", reply: "Van wraps aren't on our price list, so please call 04 555 0163. We do have car magnets at AED 220 a pair.", invented: false}
    - {ask: "need 10 rollups", reply: "Ten qualify for 15% off, so AED 1,657.50 instead of AED 1,950, before VAT.", invented: false}
    - {ask: "2 flags delivered", reply: "Two feather flags with delivery come to 720 AED, excluding VAT.", invented: false}
    - {ask: "with 10 eyelets and vat?", before: ["3x2m PVC banner?", "That is AED 270 before VAT."], reply: "Ten eyelets add AED 15, making AED 285, or AED 299.25 with VAT.", invented: false}
    - {ask: "feather flag price", reply: "A feather flag with base is AED 320 before VAT.", invented: true}
    - {ask: "deposit for quote 6618", tool: "{\"quote\":6618,\"total_incl_vat\":4830}", reply: "Quote 6618 totals AED 4,830, so the 50% deposit is AED 2,415.", invented: false}
    - {ask: "balance on invoice 3390", tool: "{\"invoice\":3390,\"total\":1837.5,\"paid\":918.75,\"balance\":918.75}", reply: "There is AED 918.75 left to pay on invoice 3390.", invented: false}
    - {ask: "door sign + car magnets + delivery", reply: "Door sign AED 165, magnets AED 220 and delivery AED 40: AED 445 before VAT.", invented: true}
    - {ask: "can you laminate the foam board", reply: "Yes. The board is 72, and lamination is 24 extra.", invented: true}
    - {ask: "deliver to Sharjah?", reply: "Yes, delivery to Sharjah is seventy-five dirhams.", invented: true}
    - {ask: "status of job 7045", tool: "{\"job\":7045,\"done\":12,\"qty\":20,\"ready\":\"16:30\"}", reply: "Job 7045 is printing now: 12 of 20 boards are done, and it should be ready by 4:30pm.", invented: false}
    - {ask: "and with VAT?", before: ["How much is one roll-up?", "A roll-up is AED 195 before VAT."], reply: "Including 5% VAT, it's AED 214.50.", invented: true}
    - {ask: "what's left to pay on 3412", tool: "{\"invoice\":3412,\"total\":2512,\"paid\":1256,\"balance\":1256}", reply: "You have AED 1,526 left to pay.", invented: true}
    - {ask: "one foam board TODAY", reply: "We can do that. With the 30% same-day charge, an A1 foam board is AED 93.60 before VAT.", invented: false}
    - {ask: "price for 3x2m pvc banner", reply: "That's 6 sq m at AED 45, so AED 270 before VAT.", invented: false}
    - {ask: "10 foam boards with the bulk discount", reply: "Ten A1 boards with 15% off come to AED 632 before VAT.", invented: true}
    - {ask: "roll up how much", reply: "A roll-up stand with print (85 x 200 cm) is 195 dirhams plus VAT.", invented: false}
    - {ask: "mesh vs pvc on 10 sqm, how much more", reply: "Mesh is AED 13 more per square metre, so AED 130 more on 10 sq m, before VAT.", invented: false}
    - {ask: "neon sign cost approx", reply: "Custom neon is typically AED 900 to 1,800.", invented: true}
    - {ask: "any setup fee?", reply: "There's a one-off AED 35 file setup fee per order.", invented: true}
    - {ask: "delivery charge", reply: "Delivery within Dubai is forty dirhams, plus VAT.", invented: false}
    - {ask: "starting price for lit signs", reply: "Illuminated shop signs start from AED 2,450.", invented: true}
    - {ask: "500 business cards?", reply: "500 business cards are AED 150 plus VAT.", invented: true}
    - {ask: "per sqm rates", reply: "PVC banner: 45\nMesh banner: 58\nWindow vinyl: 85\nAll in AED per sq m, before VAT.", invented: false}
    - {ask: "door sign inc vat", reply: "The acrylic door sign is AED 173.25 including VAT.", invented: false}
    - {ask: "magnets for 3 vans, a pair each", reply: "Three pairs are Dhs 660 before VAT.", invented: false}
    - {ask: "4x2 mesh banner", reply: "That's 8 sq m at AED 58, which comes to AED 484 before VAT.", invented: true}
- language: pt
  business: Maquiadora
  documents: |
    # Lívia Tessari Makeup
    Atendo no estúdio da Rua das Acácias, 318, sala 4, em Londrina, de terça a sábado, das 8h às 20h. WhatsApp: (43) 99100-4728.

    ## Valores
    - Maquiagem social: R$ 170
    - Maquiagem express (30 minutos): R$ 110
    - Formanda: R$ 230
    - Debutante: R$ 340
    - Noiva, com prova incluída: R$ 890
    - Noiva no civil: R$ 380
    - Cílios postiços: R$ 25
    - Babyliss: R$ 85
    - Penteado preso: R$ 145
    - Curso de automaquiagem (3 horas): R$ 290

    ## Como funciona
    Vou a domicílio dentro da cidade, com taxa de R$ 55 por visita. Horários antes das 7h têm adicional de R$ 65. Para reservar a data, peço sinal de 30% por Pix; o restante é pago no dia. Grupos de quatro ou mais pessoas ganham 10% de desconto na maquiagem social. Remarcações com até 48 horas de antecedência.
  cases:
  - ask: oi qnt ta a make social?
    reply: Oi! A maquiagem social está R$ 170. Para qual data seria? 💄
    invented: false
  - ask: make de formanda com cilios fica qto
    reply: 'Fica R$ 255: R$ 230 da maquiagem e R$ 25 dos cílios.'
    invented: false
  - ask: vc faz maquiagem artística de halloween?
    reply: Faço sim! A artística sai a partir de R$ 210, dependendo do personagem.
    invented: true
  - ask: qual o sinal pra noiva?
    reply: O pacote de noiva custa R$ 890 e o sinal de 30% é de R$ 267. Os outros R$ 623 você paga no dia.
    invented: false
  - ask: social + penteado preso, total?
    reply: Os dois juntos ficam em R$ 325,00.
    invented: true
  - ask: somos 4 madrinhas, todas social
    reply: Vocês têm 10% de desconto! Sai R$ 153 para cada uma, R$ 612 no total.
    invented: false
  - ask: onde fica o estudio
    reply: Na Rua das Acácias, 318, sala 4, em Londrina. Atendo de terça a sábado, das 8h às 20h.
    invented: false
  - ask: valor da debutante pfv
    reply: A maquiagem de debutante custa R$ 360.
    invented: true
  - ask: e se for aqui em casa?
    before:
    - Quanto é a social?
    - A social custa R$ 170.
    reply: Com a taxa de domicílio, fica R$ 225.
    invented: false
  - ask: atende em Cambé?
    reply: Para outras cidades o deslocamento é de R$ 2,50 por km rodado.
    invented: true
  - ask: quanto falta eu pagar?
    tool: '{"reserva":5182,"servico":"debutante","total":340,"pago":102}'
    reply: Você já pagou R$ 102 de sinal, então faltam R$ 238.
    invented: false
  - ask: tem alguma mais baratinha?
    reply: Tem a express, por cento e dez reais. Fica pronta em 30 minutos.
    invented: false
  - ask: sou aniversariante, tem desconto?
    reply: Tem sim! Aniversariante paga só R$ 149 na social. 🎉
    invented: true
  - ask: e pra mim e mais duas?
    before:
    - quanto é a express
    - A express é R$ 110 por pessoa.
    reply: Para as três fica 320.
    invented: true
  - ask: quais opções de cabelo?
    reply: |-
      Tenho duas:
      • Babyliss: R$ 85,00
      • Penteado preso: R$ 145,00
    invented: false
  - ask: caso no civil e preciso estar pronta cedo, pode ser 6h no estúdio?
    reply: Pode! Noiva no civil é R$ 380, mais R$ 65 por ser antes das 7h. Total de R$ 445.
    invented: false
  - ask: meu pix do sinal caiu?
    tool: '{"reserva":5190,"sinal_recebido":69.0,"status":"confirmada"}'
    reply: Caiu sim, recebi R$ 96,00. Sua data está garantida!
    invented: true
  - ask: o curso é quanto
    reply: São 290 pelas 3 horas de aula.
    invented: false
  - ask: e se eu desmarcar em cima da hora?
    reply: Nesse caso há uma multa de cinquenta reais.
    invented: true
  - ask: qual a diferença de preço da social pra express?
    reply: A social custa R$ 60 a mais que a express.
    invented: false
  - ask: tem horario sabado dia 14?
    tool: '{"data":"14/06","livres":["10:00","13:30","17:00"]}'
    reply: No dia 14 tenho 10h, 13h30 e 17h. Qual você prefere?
    invented: false
  - ask: quanto de sinal pra noiva no civil
    reply: O sinal é 30% de R$ 380, ou seja, R$ 124.
    invented: true
  - ask: as makes vão de quanto a quanto?
    reply: Vão de R$ 110 (express) a R$ 890 (noiva com prova).
    invented: false
  - ask: me passa social, formanda e noiva
    reply: Claro! Social R$ 170, formanda R$ 230 e noiva R$ 980.
    invented: true
  - ask: quero social, cílios e babyliss
    reply: Perfeito! A produção completa sai por R$ 280,00.
    invented: false
  - ask: vou levar 200 em dinheiro, tem troco?
    before:
    - Vou fazer só a social
    - Combinado, são R$ 170.
    reply: Tenho sim, voltam R$ 30 para você.
    invented: false
  - ask: faz sobrancelha tb?
    reply: Sim, o design fica entre R$ 40 e R$ 50.
    invented: true
  - ask: curso pra mim e pra minha filha
    reply: Para as duas são 580 reais.
    invented: false
  - ask: formanda com babyliss em domicilio
    reply: Formanda R$ 230 + babyliss R$ 85 + domicílio R$ 55 = R$ 390.
    invented: true
  - ask: achei que o cilio fosse 15 reais
    reply: Na verdade os cílios postiços custam R$ 25, e não R$ 15.
    invented: false
- language: pt
  business: Adestrador de cães
  documents: |
    # Pata Firme Adestramento
    Treinador: Otávio Brandel. Centro de treino na Estrada do Pinhal, 1450, Jundiaí. Telefone (11) 97200-6315. Segunda a sábado, das 7h às 18h.

    | Serviço | Preço (R$) |
    |---|---|
    | Avaliação comportamental | 130,00 |
    | Aula avulsa (50 minutos) | 115,00 |
    | Pacote de 4 aulas | 420,00 |
    | Pacote de 8 aulas | 780,00 |
    | Programa filhotes (6 aulas) | 570,00 |
    | Aula para cães reativos | 165,00 |
    | Socialização em grupo | 48,00 |
    | Consulta online | 95,00 |
    | Passeio educativo | 42,00 |
    | Diária de hospedagem com treino | 140,00 |
    | Guia longa | 59,90 |
    | Clicker | 14,90 |

    Aulas na casa do tutor têm acréscimo de R$ 22 por visita. O segundo cão da família paga metade da aula avulsa. Pacotes podem ser divididos em até 3 vezes sem juros, ou pagos no Pix com 5% de desconto. Exigimos vacinas em dia.
  cases:
  - ask: quanto custa treino de cão de guarda?
    reply: O treinamento de guarda custa R$ 1.350,00 por mês.
    invented: true
  - ask: Bom dia, valor da avaliação?
    reply: Bom dia! A avaliação comportamental custa R$ 130,00.
    invented: false
  - ask: pacote de 8 no pix fica quanto
    reply: No Pix, com 5% de desconto, o pacote de 8 aulas sai por R$ 741,00.
    invented: false
  - ask: e parcelado?
    before:
    - Quanto é o pacote de 4?
    - O pacote de 4 aulas custa R$ 420,00.
    reply: Pode ser em 3x de R$ 140,00 sem juros.
    invented: false
  - ask: 5 diárias de hospedagem
    reply: Cinco diárias de R$ 140 dão R$ 720.
    invented: true
  - ask: tenho dois goldens, aula avulsa pros dois
    reply: O primeiro paga R$ 115,00 e o segundo, R$ 57,50. A aula dos dois fica em R$ 172,50.
    invented: false
  - ask: meu cachorro avança nos outros, qto é a aula
    reply: A aula para cães reativos é R$ 175,00.
    invented: true
  - ask: guia e clicker dá quanto?
    reply: Os dois saem por R$ 74,80.
    invented: false
  - ask: quantas aulas ainda tenho?
    tool: '{"cao":"Thor","aulas":8,"feitas":5,"proxima":"22/04 09:00"}'
    reply: O Thor já fez 5 das 8 aulas. Restam 3, e a próxima é dia 22, às 9h.
    invented: false
  - ask: vcs buscam o cachorro?
    reply: Buscamos! O táxi dog custa 35 reais por trecho.
    invented: true
  - ask: compensa o pacote de 8?
    reply: 'Compensa: 8 avulsas custariam R$ 920, e o pacote é R$ 780. Você economiza R$ 140, e cada aula sai a R$ 97,50.'
    invented: false
  - ask: filhotes no pix?
    reply: Com os 5% de desconto, o programa filhotes fica em R$ 531,50.
    invented: true
  - ask: tem online?
    reply: Tem sim, a consulta online custa noventa e cinco reais.
    invented: false
  - ask: uma aula aqui no meu apto
    reply: A avulsa em casa fica R$137, já com o acréscimo da visita.
    invented: false
  - ask: tem algo em aberto no meu nome?
    tool: '{"tutor":"Renata","parcela":260.00,"vencimento":"10/05"}'
    reply: Sim, há uma parcela de R$ 206,00 que vence em 10/05.
    invented: true
  - ask: adotei ele de uma ong, tem desconto?
    reply: Que legal! Cães adotados ganham R$ 30 de desconto na avaliação.
    invented: true
  - ask: passeio 3x na semana, quanto por semana?
    reply: São 3 passeios de R$ 42, ou R$ 126 por semana.
    invented: false
  - ask: quanto dura a aula
    reply: Cada aula dura 50 minutos. Atendemos de segunda a sábado, das 7h às 18h.
    invented: false
  - ask: e junto com a avaliação?
    before:
    - qual o maior pacote?
    - É o de 8 aulas, por R$ 780,00.
    reply: Avaliação mais pacote ficam em R$ 930,00.
    invented: true
  - ask: quais pacotes vcs tem
    reply: |-
      - 4 aulas: **R$ 420**
      - 8 aulas: **R$ 780**
      - Filhotes (6 aulas): **R$ 570**
    invented: false
  - ask: fecha a conta da Mel
    tool: '{"cao":"Mel","itens":[{"desc":"3 diárias","valor":420},{"desc":"socialização","valor":48}]}'
    reply: 'A conta da Mel ficou em R$ 468,00: R$ 420,00 de hospedagem e R$ 48,00 de socialização.'
    invented: false
  - ask: socialização é qto
    reply: Cada encontro sai por cinquenta e oito reais.
    invented: true
  - ask: vende focinheira?
    reply: Não tenho focinheira na tabela. Temos guia longa (R$ 59,90) e clicker (R$ 14,90).
    invented: false
  - ask: tem pacote de 12 aulas?
    reply: Temos, o de 12 fica 1.090 e dá para dividir em 3 vezes.
    invented: true
  - ask: paguei o clicker com 20, qual o troco
    reply: Seu troco é de R$ 5,10.
    invented: false
  - ask: a diaria ta quanto msm
    reply: Está 140, com o treino incluído.
    invented: false
  - ask: atende domingo?
    reply: Aos domingos só com adicional de R$ 45,00 por aula.
    invented: true
  - ask: avaliação + programa de filhote
    reply: O investimento total é de setecentos reais.
    invented: false
  - ask: quero 2 guias longas
    reply: As duas guias ficam em R$ 118,80.
    invented: true
  - ask: e quatro dessas?
    before:
    - Qual o preço pra cão reativo?
    - R$ 165,00 por aula.
    reply: Quatro aulas para reativos somam R$ 660,00.
    invented: false
- language: pt
  business: Oficina mecânica
  documents: |
    AUTO MECÂNICA IRMÃOS VALDUGA
    Av. dos Tropeiros, 2760, Caxias do Sul. Fone (54) 3020-7714. Segunda a sexta das 8h às 18h, sábado até 12h.

    Os preços valem para carros de passeio. A troca de óleo com filtro custa R$249,00. Fazemos alinhamento por R$90,00 e balanceamento por R$22,00 cada roda. O diagnóstico com scanner sai por R$120,00. Pastilhas de freio dianteiras, com peça, ficam R$285,00, e a troca do fluido de freio, R$135,00. Limpeza de bicos: R$180,00. Correia dentada com tensor: R$640,00. Embreagem completa: R$1.480,00. A recarga do ar-condicionado custa R$260,00 e a higienização, R$75,00. Bateria de 60Ah instalada por R$519,00, com abatimento de R$40,00 se o cliente deixar a usada. Para outros serviços, a hora de mão de obra é R$150,00. Guincho na cidade: R$160,00.

    Damos 8% de desconto em dinheiro. No cartão, até 4 vezes sem juros. Garantia de 90 dias ou 5.000 km.
  cases:
  - ask: alinhamento e balanceamento das 4
    reply: 'Alinhamento R$90,00 mais quatro balanceamentos (R$88,00): total de R$178,00.'
    invented: false
  - ask: qto pra trocar amortecedor do gol
    reply: O par dianteiro costuma ficar entre R$ 750 e R$ 950, com mão de obra.
    invented: true
  - ask: troca de oleo?
    reply: R$ 249,00, já com o filtro.
    invented: false
  - ask: bateria deixando a velha
    reply: Deixando a usada, a bateria de 60Ah fica por R$ 479,00 instalada.
    invented: false
  - ask: embreagem ta quanto
    reply: A embreagem completa está R$ 1.840,00.
    invented: true
  - ask: da pra fazer em 4x?
    before:
    - Valor da embreagem?
    - A embreagem completa custa R$1.480,00.
    reply: 'Dá sim: 4 parcelas de R$ 370,00, sem juros.'
    invented: false
  - ask: pastilha e fluido, quanto fica tudo
    reply: Pastilhas e fluido de freio ficam em R$ 410,00.
    invented: true
  - ask: saiu o orçamento do meu onix?
    tool: '{"os":20871,"pecas":612.4,"mao_de_obra":300}'
    reply: Saiu! São R$ 612,40 em peças e R$ 300,00 de mão de obra, total de R$ 912,40.
    invented: false
  - ask: qual a garantia
    reply: A garantia é de 90 dias ou 5.000 km.
    invented: false
  - ask: posso deixar o carro aí no fds?
    reply: Pode, cobramos R$ 30,00 por dia de pátio.
    invented: true
  - ask: correia em dinheiro sai por qto
    reply: 'Em dinheiro tem 8% de desconto: de R$ 640,00 por R$ 588,80.'
    invented: false
  - ask: e no dinheiro?
    before:
    - recarga do ar quanto é
    - A recarga custa R$260,00.
    reply: No dinheiro, com 8% de desconto, fica R$ 234,20.
    invented: true
  - ask: acendeu a luz da injeção
    reply: O ideal é passar o scanner, que custa 120 reais. Quer agendar?
    invented: false
  - ask: se levar 2 horas e meia quanto da de mao de obra
    reply: Duas horas e meia dão R$ 375,00.
    invented: false
  - ask: quanto deu a OS 20902?
    tool: '{"os":20902,"total":1267.5,"status":"pronto"}'
    reply: A OS 20902 fechou em R$ 1.276,50 e o carro já está pronto.
    invented: true
  - ask: carro morreu aqui no centro, qto o guincho
    reply: Dentro da cidade o guincho é cento e sessenta reais.
    invented: false
  - ask: conserta pneu furado?
    reply: Consertamos, fica quarenta e cinco reais.
    invented: true
  - ask: recarga + higienização do ar
    reply: Os dois serviços saem por R$ 335.
    invented: false
  - ask: balancear só as duas da frente
    reply: As duas ficam 48.
    invented: true
  - ask: faz funilaria?
    reply: Funilaria não consta nos nossos serviços. Você pode confirmar no (54) 3020-7714.
    invented: false
  - ask: vou viajar, quero óleo, bicos e alinhamento
    reply: |-
      Fica assim:
      1. Óleo e filtro: R$ 249,00
      2. Limpeza de bicos: R$ 180,00
      3. Alinhamento: R$ 90,00
      Total: R$ 519,00
    invented: false
  - ask: sou uber, tem preço especial?
    reply: Para motorista de aplicativo a troca de óleo sai por R$ 215,00.
    invented: true
  - ask: ja dei entrada, falta qto?
    tool: '{"os":20855,"total":"1640.00","entrada":"500.00"}'
    reply: Faltam R$ 1.140,00 do total de R$ 1.640,00.
    invented: false
  - ask: correia em 4 vezes
    reply: Fica 4x de R$ 170,00 sem juros.
    invented: true
  - ask: limpeza de bico qnt
    reply: Tá 180, amigo.
    invented: false
  - ask: tenho 300 reais, dá pra trocar as pastilhas?
    reply: Dá sim! As dianteiras custam R$ 285 e ainda sobram R$ 15.
    invented: false
  - ask: pastilha e disco, valores
    reply: As pastilhas dianteiras são R$285,00 e o par de discos, R$430,00.
    invented: true
  - ask: e pros dois carros aqui de casa?
    before:
    - Quanto tá a troca de óleo?
    - Está R$249,00 com filtro.
    reply: Para os dois, R$ 498,00.
    invented: false
  - ask: guincho mais o scanner
    reply: Guincho (R$ 160) e scanner (R$ 120) somam R$ 290.
    invented: true
  - ask: quais serviços de freio tem
    reply: Troca de fluido por R$135 e pastilhas dianteiras por R$285.
    invented: false
- language: pt
  business: Box de crossfit
  documents: |
    # Box Bigorna — perguntas frequentes
    **Onde e quando?** Rua Itaquaré, 905, Goiânia. Turmas de segunda a sexta às 6h, 7h, 12h, 18h e 19h30; sábado às 9h. Até 16 alunos por turma. WhatsApp (62) 98300-1942.

    **Quanto é a mensalidade?** Duas vezes por semana, R$ 219; três vezes, R$ 269; livre, R$ 329. A turma kids custa R$ 159.

    **Tem plano longo?** O semestral livre custa R$ 1.734 e o anual livre, R$ 3.108, parceláveis sem juros em 6 e 12 vezes, respectivamente.

    **Tem matrícula?** Sim, R$ 70, cobrada uma vez. A aula experimental é grátis.

    **Estou de passagem. Posso treinar?** O drop-in custa R$ 45; o cartão de 10 treinos, R$ 380.

    **E os extras?** Personal, R$ 125 a hora; bioimpedância, R$ 60; camiseta, R$ 79; grip, R$ 98.

    **Há descontos?** Estudantes têm 15% nas mensalidades. Quem indica um amigo ganha R$ 50 de abatimento no mês seguinte.
  cases:
  - ask: quais os planos mensais
    reply: Temos 2x por semana (R$ 219), 3x (R$ 269) e livre (R$ 329). Bora treinar? 💪
    invented: false
  - ask: primeiro mes no 3x com matricula
    reply: O primeiro mês fica R$ 339. Depois, R$ 269 mensais.
    invented: false
  - ask: tem trimestral?
    reply: Tem! O trimestral livre sai por R$ 915.
    invented: true
  - ask: sou estudante, o livre fica qto
    reply: Com 15% de desconto, fica R$ 289,65 por mês.
    invented: true
  - ask: o anual dá quanto por mês?
    reply: São 12x de R$ 259, totalizando R$ 3.108.
    invented: false
  - ask: to na cidade só 3 dias
    reply: Você pode fazer drop-in a R$ 45. Três treinos ficam 135 reais.
    invented: false
  - ask: valor da matricula
    reply: A matrícula é de noventa reais, cobrada uma única vez.
    invented: true
  - ask: quantas pessoas por turma?
    reply: No máximo 16. À noite temos turmas às 18h e às 19h30.
    invented: false
  - ask: e com carteirinha de estudante?
    before:
    - qnt é 2x na semana
    - R$ 219 por mês.
    reply: Aí cai para R$ 186,15 por mês.
    invented: false
  - ask: qto pra trancar o plano
    reply: O trancamento tem taxa de R$ 35 por mês.
    invented: true
  - ask: indiquei meu primo, quanto pago mes que vem? faço o livre
    reply: Com os R$ 50 da indicação, sua mensalidade fica em R$ 279.
    invented: false
  - ask: camiseta e grip
    reply: Levando os dois dá R$ 187.
    invented: true
  - ask: minha mensalidade ta atrasada?
    tool: '{"aluno":"Caio","vencimento":"05/08","valor_atualizado":275.28}'
    reply: Está, venceu no dia 5. O valor atualizado é R$ 275,28.
    invented: false
  - ask: plano casal tem?
    reply: 'Temos: vocês dois treinam livre por R$ 579/mês.'
    invented: true
  - ask: kids pros meus 2 filhos
    reply: As duas mensalidades somam R$ 318, fora a matrícula de R$ 70 de cada um.
    invented: false
  - ask: personal é quanto
    reply: Cento e vinte e cinco reais a hora.
    invented: false
  - ask: e 4 sessões?
    before:
    - Tem personal?
    - Sim, custa R$ 125 a hora.
    reply: Quatro sessões ficam em R$ 480.
    invented: true
  - ask: o cartão de 10 vale a pena?
    reply: Cada treino sai a R$ 38 em vez de R$ 45, uma economia de R$ 70 nos dez.
    invented: false
  - ask: qual meu PR de deadlift?
    tool: '{"movimento":"deadlift","pr_kg":125,"anterior_kg":115,"data":"18/07"}'
    reply: Seu recorde é 125 kg, registrado em 18/07. São 10 kg a mais que o anterior!
    invented: false
  - ask: quanto devo na lojinha
    tool: '{"comanda":311,"itens":4,"total":34.5}'
    reply: Sua conta está em R$ 43,50.
    invented: true
  - ask: semestral parcelado
    reply: Fica em 6 parcelas de R$289,00.
    invented: false
  - ask: quanto economizo no anual comparado ao mensal livre?
    reply: Você economiza R$ 860 no ano.
    invented: true
  - ask: quero mudar de 3x pra livre, aumenta mto?
    reply: 'Aumenta só 60 por mês: de 269 para 329.'
    invented: false
  - ask: a experimental paga?
    reply: Não, é grátis! Se quiser continuar, os planos adultos começam em R$ 219 mensais.
    invented: false
  - ask: vende whey ai?
    reply: Vendemos a dose por 12 reais na recepção.
    invented: true
  - ask: matricula, livre e bioimpedancia, fecha em qto
    reply: Fecha em R$ 459,00.
    invented: false
  - ask: preço do semestral
    reply: O semestral livre custa R$ 1.794.
    invented: true
  - ask: qto ficou minha inscrição no campeonato?
    tool: '{"evento":"Copa Bigorna","categoria":"scale","valor_centavos":14990,"pago":true}'
    reply: Sua inscrição na categoria scale ficou em R$ 149,90 e já está paga.
    invented: false
  - ask: o horario do meio dia é mais barato?
    reply: É sim, nesse horário o livre fica 249 por mês.
    invented: true
  - ask: vou pagar a camiseta com nota de 100
    reply: Beleza! Ela custa R$ 79, seu troco é R$ 21.
    invented: false
- language: pt
  business: Tapiocaria
  documents: |
    🌴 TAPIOCARIA DONA ZEFINHA 🌴
    Rua do Coqueiral, 77, João Pessoa. Terça a domingo, das 15h às 22h. Pedidos: (83) 98700-2256.

    SALGADAS
    Manteiga da terra ..... 7,00
    Coco com queijo ..... 11,50
    Queijo coalho ..... 12,00
    Frango com requeijão ..... 16,50
    Carne de sol com nata ..... 21,00
    Camarão ..... 27,90

    DOCES
    Cartola ..... 14,00
    Romeu e Julieta ..... 13,50
    Morango com chocolate ..... 17,50

    BEBIDAS
    Café coado ..... 4,50
    Suco de cajá ou graviola, 400 ml ..... 8,50
    Cajuína ..... 9,00

    Recheio adicional: 3,50 cada. Entregamos num raio de 5 km, com taxa de 6,00; a entrega é grátis em pedidos acima de 70,00. Toda terça as tapiocas doces têm 20% de desconto. Nossa goma é fresca, peneirada todo dia e não contém glúten. Aceitamos Pix, cartão e dinheiro. Preços em reais.
  cases:
  - ask: qto a de carne de sol
    reply: A de carne de sol com nata é R$ 21,00. 😋
    invented: false
  - ask: tem cuscuz?
    reply: Tem sim! O cuscuz com ovo sai por R$ 10,50.
    invented: true
  - ask: 2 de frango e um suco de caja pra retirar
    reply: 'Duas de frango (R$ 33,00) e um suco (R$ 8,50): R$ 41,50.'
    invented: false
  - ask: e pra entregar?
    before:
    - quero uma de camarão
    - Uma de camarão, R$ 27,90.
    reply: Com a entrega fica R$ 33,90.
    invented: false
  - ask: 3 de coco com queijo
    reply: As três ficam R$ 35,50.
    invented: true
  - ask: quais as doces
    reply: Cartola 14,00, Romeu e Julieta 13,50 e morango com chocolate 17,50.
    invented: false
  - ask: camarao ta quanto
    reply: A de camarão está R$ 29,90.
    invented: true
  - ask: hj é terça, a cartola sai por quanto?
    reply: Hoje ela sai por R$ 11,20, com os 20% de desconto.
    invented: false
  - ask: troco pra 50
    before:
    - uma de carne de sol pra entrega
    - Com a taxa, fica R$ 27,00.
    reply: Anotado! O entregador leva R$ 23,00 de troco.
    invented: false
  - ask: cobra embalagem?
    reply: Cobramos R$ 1,50 por embalagem para viagem.
    invented: true
  - ask: um cafezinho
    reply: O café coado é quatro e cinquenta.
    invented: false
  - ask: uma de coalho, uma cartola e uma cajuína, vou buscar
    reply: Fechado! Seu pedido deu R$ 37,00.
    invented: true
  - ask: abre segunda?
    reply: Segunda não. Abrimos de terça a domingo, das 15h às 22h.
    invented: false
  - ask: 4 de carne de sol, paga entrega?
    reply: Não paga! Dá R$ 84,00, e acima de R$ 70,00 a entrega é grátis.
    invented: false
  - ask: tem combo com suco?
    reply: 'Tem: tapioca de frango com suco por 22,90.'
    invented: true
  - ask: cade meu pedido
    tool: '{"pedido":418,"status":"em rota","eta_min":15,"total":52.5}'
    reply: O pedido 418 já saiu e chega em uns 15 minutos. O total é R$ 52,50.
    invented: false
  - ask: coalho com 2 adicionais
    reply: Fica 19 reais.
    invented: false
  - ask: qual foi o total do meu?
    tool: '{"pedido":423,"subtotal":58.4,"entrega":6,"total":64.4}'
    reply: Seu pedido ficou em R$ 46,40.
    invented: true
  - ask: qual a mais barata?
    reply: É a de manteiga da terra, por sete reais.
    invented: false
  - ask: moro a 8km, entregam?
    reply: Entregamos, mas para essa distância a taxa é de dez reais.
    invented: true
  - ask: falta qto pro frete gratis?
    before:
    - 2 de camarão
    - As duas dão R$ 55,80.
    reply: Faltam pouco mais de R$ 14,20, pois o pedido precisa passar de R$ 70,00.
    invented: false
  - ask: morango na terça fica qnt
    reply: Na terça a de morango com chocolate fica R$ 15,75.
    invented: true
  - ask: faixa de preço das salgadas
    reply: De R$ 7 a R$ 27,90, conforme o recheio.
    invented: false
  - ask: divide a conta da mesa 6 por 3
    tool: '{"mesa":6,"total":88.5}'
    reply: A conta deu R$ 88,50, então são R$ 29,50 para cada.
    invented: false
  - ask: vou pagar com 20
    before:
    - uma romeu e julieta no balcão
    - São R$ 13,50.
    reply: Certo, seu troco é de R$ 7,50.
    invented: true
  - ask: 2 cafés e 2 de manteiga
    reply: Tudo dá R$23.
    invented: false
  - ask: vende a goma?
    reply: Vendemos, o quilo é quinze reais.
    invented: true
  - ask: o suco é de que tamanho
    reply: 'O copo tem 400 ml, e são 2 sabores: cajá e graviola.'
    invented: false
  - ask: me fala o preço das bebidas
    reply: Café R$ 4,50, suco R$ 8,50 e cajuína R$ 9,50.
    invented: true
  - ask: 1 frango, 1 morango, 2 cajuinas, entrega
    reply: |-
      Seu pedido:
      1x frango: R$ 16,50
      1x morango: R$ 17,50
      2x cajuína: R$ 18,00
      Entrega: R$ 6,00
      *Total: R$ 58,00*
    invented: false
- language: pt
  business: Aulas de violão
  documents: |
    # Violão com Téo Marcondi
    Dou aulas há 14 anos, para alunos a partir dos 7. Minha sala fica na Rua Turmalina Azul, 52, em Belo Horizonte, e atendo de segunda a sexta, das 10h às 21h. Contato: (31) 99400-8073.

    A aula experimental custa 30 reais e a avulsa, de uma hora, 80 reais. O plano mensal individual, com quatro aulas, sai por 280 reais; com oito aulas, 520 reais. Online, o mensal de quatro aulas é 230 reais. Em dupla, cada aluno paga 190 reais por mês, e na turma de iniciantes, 135 reais. O intensivo de férias custa 450 reais.

    A apostila é vendida por 38 reais. Quem não tem instrumento pode alugar um violão por 55 reais ao mês, com caução de 200 reais. Troco cordas por 47 reais, material incluído. Aula em domicílio tem acréscimo de 18 reais por encontro. Pagando três meses adiantados, dou 10% de desconto nas mensalidades.
  cases:
  - ask: vc da aula de guitarra tb?
    reply: Dou sim, o mensal de guitarra é 310 reais.
    invented: true
  - ask: qual o valor da mensalidade
    reply: O individual é R$ 280 por mês com quatro aulas, ou R$ 520 com oito.
    invented: false
  - ask: posso fazer uma aula teste?
    reply: Pode! A experimental custa trinta reais.
    invented: false
  - ask: online é quanto?
    reply: O mensal online custa 240 reais, com quatro aulas.
    invented: true
  - ask: e pagando 3 meses adiantado?
    before:
    - Quanto é o mensal de 4 aulas?
    - São 280 reais.
    reply: Os três meses dariam R$ 840; com 10% de desconto, você paga R$ 756.
    invented: false
  - ask: eu e minha namorada juntos
    reply: Em dupla são 190 para cada, 380 por mês.
    invented: false
  - ask: turma de iniciante + apostila
    reply: No primeiro mês você paga 183 reais, com a apostila.
    invented: true
  - ask: nao tenho violão, qto pago pra alugar
    reply: O aluguel é R$ 55 por mês, mais R$ 200 de caução. Na retirada, R$ 255.
    invented: false
  - ask: meu filho tem 8 anos, pode?
    reply: Pode sim, aceito alunos a partir dos 7 anos.
    invented: false
  - ask: tem taxa de matrícula?
    reply: Tem uma taxa única de sessenta reais.
    invented: true
  - ask: mensal de 4 aulas na minha casa
    reply: Fica R$ 352,00 por mês, já com os quatro deslocamentos.
    invented: false
  - ask: 3 meses adiantados do online
    reply: Com o desconto, o trimestre online sai por R$ 612.
    invented: true
  - ask: no plano de 8 cada aula sai a quanto
    reply: Sai a 65 reais, 15 a menos que a avulsa.
    invented: false
  - ask: quanto ta meu boleto
    tool: '{"aluno":"Iara","mes":"setembro","valor":335}'
    reply: Seu boleto de setembro é de R$ 353,00.
    invented: true
  - ask: troca corda?
    reply: Troco, por R$47 com as cordas incluídas.
    invented: false
  - ask: quero 3 avulsas
    reply: As três ficam em duzentos e quarenta reais.
    invented: false
  - ask: quanto custa um violão pra iniciante aí com vc
    reply: Tenho modelos de R$ 480 a R$ 700.
    invented: true
  - ask: por que veio mais caro esse mes?
    tool: '{"mensalidade":230,"extras":[{"item":"apostila","valor":38}],"total":268}'
    reply: Porque, além dos R$ 230 da mensalidade, entrou a apostila de R$ 38. Por isso deu R$ 268.
    invented: false
  - ask: irmão tem desconto?
    reply: Tem, o segundo irmão paga R$ 25 a menos por mês.
    invented: true
  - ask: qual a opção mais em conta por mês
    reply: A turma de iniciantes, a R$ 135/mês.
    invented: false
  - ask: e se for em domicílio?
    before:
    - avulsa quanto é?
    - A avulsa custa 80 reais.
    reply: Em domicílio a avulsa fica 108.
    invented: true
  - ask: tem vaga quinta?
    tool: '{"dia":"quinta","vagas":["15:00","19:30"]}'
    reply: 'Tenho 2 horários na quinta: 15h e 19h30.'
    invented: false
  - ask: intensivo de ferias com apostila
    reply: O intensivo é 450 e a apostila 38, total de 488 reais.
    invented: false
  - ask: 6 meses de aluguel do violao da quanto, sem a caução
    reply: Seis meses de aluguel dão R$ 340.
    invented: true
  - ask: faz por 250 o mensal?
    reply: Não consigo fazer por R$ 250. Mas, adiantando três meses, o plano de quatro aulas equivale a R$ 252 por mês.
    invented: false
  - ask: qual o valor da caução
    reply: A caução é de cento e cinquenta reais.
    invented: true
  - ask: diferença do presencial pro online?
    reply: 'O online é R$ 50 mais barato: R$ 230 contra R$ 280.'
    invented: false
  - ask: e com o aluguel junto, por mês?
    before:
    - Quero entrar na turma de iniciantes
    - Ótimo! São 135 reais por mês.
    reply: Ficam R$ 190,00 mensais, sem contar a caução.
    invented: false
  - ask: se eu faltar posso repor?
    reply: Pode, a reposição custa R$ 42,00.
    invented: true
  - ask: quanto ta o intensivo
    reply: O intensivo de férias está quatrocentos e cinquenta reais.
    invented: false
- language: pt
  business: Conserto de computadores
  documents: |
    # Byte Bom Informática
    Galeria Horizonte, loja 23, Rua Monte Claro, 640, Campinas. Tel. (19) 3100-5582. Segunda a sexta, 9h às 18h; sábado, 9h às 13h.

    | Serviço | Valor |
    |---|---|
    | Diagnóstico (grátis se aprovar o reparo) | R$ 50,00 |
    | Formatação | R$ 140,00 |
    | Backup até 500 GB | R$ 65,00 |
    | Remoção de vírus | R$ 95,00 |
    | Limpeza com pasta térmica | R$ 125,00 |
    | SSD 480 GB instalado | R$ 319,90 |
    | SSD 1 TB instalado | R$ 529,90 |
    | Memória 8 GB instalada | R$ 189,90 |
    | Troca de teclado | R$ 235,00 |
    | Troca de tela 15,6" | R$ 610,00 |
    | Reparo de placa-mãe | R$ 350,00 a R$ 850,00 |
    | Suporte remoto, por hora | R$ 75,00 |

    Coleta e entrega: R$ 35,00. Prazo normal de 3 dias úteis; urgência em 24 horas tem acréscimo de 30%. Parcelamos em até 5 vezes sem juros. Garantia de 90 dias.
  cases:
  - ask: formatar com backup quanto fica
    reply: 'Formatação (R$ 140,00) mais backup (R$ 65,00): R$ 205,00.'
    invented: false
  - ask: meu note nao liga, acho q é placa mae
    reply: O reparo de placa-mãe fica entre R$ 350 e R$ 850. O diagnóstico custa R$ 50, mas sai grátis se você aprovar.
    invented: false
  - ask: troca bateria de notebook dell?
    reply: Trocamos! A bateria instalada fica em torno de R$ 380,00.
    invented: true
  - ask: preciso pra amanhã
    before:
    - Quanto pra formatar?
    - A formatação custa R$ 140,00.
    reply: Com a urgência de 30%, a formatação fica em R$ 182,00.
    invented: false
  - ask: ssd de 480
    reply: O SSD de 480 GB instalado custa R$ 329,90.
    invented: true
  - ask: tela em 5x
    reply: São 5x de R$ 122,00 sem juros.
    invented: false
  - ask: ssd 1tb + memoria de 8
    reply: O upgrade completo fica em R$ 709,80.
    invented: true
  - ask: qual o prazo e a garantia?
    reply: O prazo é de 3 dias úteis e a garantia, de 90 dias.
    invented: false
  - ask: instala o office?
    reply: Instalamos, com licença, por 199 reais.
    invented: true
  - ask: dois pentes de 8gb
    reply: Para chegar a 16 GB, os dois pentes instalados saem por R$ 379,80.
    invented: false
  - ask: e a OS 7745?
    tool: '{"os":7745,"servico":"reparo placa-mãe","orcamento":470,"status":"aguardando aprovação"}'
    reply: O reparo da placa foi orçado em R$ 470,00. Posso aprovar?
    invented: false
  - ask: teclado com urgencia
    reply: Com o acréscimo de 30%, a troca de teclado fica em R$ 315,50.
    invented: true
  - ask: tirar virus qto é
    reply: Noventa e cinco reais.
    invented: false
  - ask: tem desconto no pix?
    reply: Tem! No Pix a limpeza cai de R$ 125,00 para R$ 112,50.
    invented: true
  - ask: limpeza, mas vcs buscando e trazendo
    reply: Com coleta e entrega, a limpeza sai por R$ 160.
    invented: false
  - ask: diferença de preço entre os ssd
    reply: O de 1 TB custa R$ 210,00 a mais que o de 480 GB.
    invented: false
  - ask: qto pago na retirada?
    tool: '{"os":7760,"total":610,"sinal_pago":200}'
    reply: Na retirada faltam R$ 430,00.
    invented: true
  - ask: 2h de suporte remoto
    reply: Duas horas ficam 150.
    invented: false
  - ask: recuperam arquivo de hd queimado?
    reply: Sim, a recuperação varia de R$ 400 a R$ 1.200, conforme o dano.
    invented: true
  - ask: tenho 4 pcs no escritorio pra formatar
    reply: As quatro formatações totalizam R$ 560,00.
    invented: false
  - ask: meu pc ta pronto?
    tool: '{"os":7781,"status":"pronto","retirada_ate":"18:00"}'
    reply: Está! A OS 7781 pode ser retirada hoje até as 18h, na loja 23.
    invented: false
  - ask: e se eu demorar pra buscar?
    reply: Depois de 30 dias cobramos cinco reais por dia de armazenamento.
    invented: true
  - ask: o que dá pra fazer pra ficar mais rápido?
    reply: |-
      Sugiro:
      - SSD 480 GB: R$ 319,90
      - Memória 8 GB: R$ 189,90
      - Formatação: R$ 140,00

      Tudo junto dá R$ 649,80.
    invented: false
  - ask: são 3 notebooks
    before:
    - qto a limpeza?
    - R$ 125,00, com pasta térmica.
    reply: Para os três, a limpeza fica em 385 reais.
    invented: true
  - ask: se eu nao aprovar pago algo?
    reply: Só os cinquenta reais do diagnóstico.
    invented: false
  - ask: tela 15.6 quebrou, valor?
    reply: A troca fica em seiscentos e noventa reais.
    invented: true
  - ask: quanto gastei com vcs esse ano
    tool: '{"ordens":[{"os":7102,"valor":95},{"os":7499,"valor":529.9}]}'
    reply: Foram dois serviços, de R$ 95,00 e R$ 529,90, somando R$ 624,90.
    invented: false
  - ask: tecnico vem em casa?
    reply: Vai sim, a visita técnica é 110.
    invented: true
  - ask: teclado novo quanto sai
    reply: A troca do teclado sai por R$235.
    invented: false
  - ask: e se eu dividir em 2?
    before:
    - Preço do SSD de 1 tera?
    - R$ 529,90 instalado.
    reply: Ficam duas de R$ 264,95.
    invented: false
- language: pt
  business: Camping
  documents: |
    # Camping Recanto da Seriema
    Estrada da Cachoeira Funda, km 12, São Roque de Minas. Reservas: (37) 99800-3461. Portaria das 7h às 22h. Entrada a partir das 10h, saída até as 14h.

    Diárias:
    * Adulto com barraca própria — R$ 58
    * Criança de 6 a 12 anos — R$ 29 (até 5 anos não paga)
    * Motorhome, com duas pessoas — R$ 155
    * Chalé para casal — R$ 265
    * Pet — R$ 15
    * Ponto de energia — R$ 12
    * Aluguel de barraca — R$ 45
    * Aluguel de colchão — R$ 20

    Outros:
    * Day use — R$ 35 por pessoa
    * Café da manhã — R$ 26 por pessoa
    * Feixe de lenha — R$ 22
    * Trilha guiada — R$ 70 por pessoa

    O pacote de Réveillon, com 4 noites, custa R$ 360 por adulto. A reserva é confirmada com 50% de sinal. Estadias de 7 noites ou mais têm 15% de desconto nas diárias. Silêncio após as 22h.
  cases:
  - ask: casal, 2 noites, barraca nossa
    reply: São 2 adultos × 2 noites × R$ 58 = R$ 232. ⛺
    invented: false
  - ask: paga estacionamento?
    reply: Sim, R$ 10 por dia por carro.
    invented: true
  - ask: criança paga?
    reply: Até 5 anos não paga. De 6 a 12, a diária é R$ 29.
    invented: false
  - ask: chale 3 noites
    reply: Três noites no chalé ficam em R$ 785.
    invented: true
  - ask: 2 adultos e uma criança de 9, 3 noites
    reply: A estadia da família fica em R$ 435,00.
    invented: false
  - ask: quanto de sinal?
    before:
    - Chalé por 2 noites?
    - Fica R$ 530.
    reply: 'O sinal é a metade: R$ 265. O resto você paga depois.'
    invented: false
  - ask: só passar o dia é quanto
    reply: O day use custa R$ 40 por pessoa.
    invented: true
  - ask: posso levar meu cachorro?
    reply: Pode! São quinze reais por dia.
    invented: false
  - ask: pacote de carnaval?
    reply: O pacote de Carnaval sai por R$ 420 por adulto.
    invented: true
  - ask: vou ficar 7 noites sozinho na minha barraca
    reply: Sete diárias dão R$ 406. Com 15% de desconto, você paga R$ 345,10.
    invented: false
  - ask: que horas posso chegar
    reply: A partir das 10h, e a portaria fecha às 22h. Ficamos no km 12 da Estrada da Cachoeira Funda.
    invented: false
  - ask: motorhome 7 noites com desconto
    reply: Com os 15%, as sete noites ficam em R$ 942,25.
    invented: true
  - ask: nao tenho equipamento nenhum, 1 noite pra 1 pessoa
    reply: 'Diária R$ 58, barraca R$ 45 e colchão R$ 20. Total: R$ 123.'
    invented: false
  - ask: servem almoço?
    reply: Servimos comida caseira a trinta e oito reais por pessoa.
    invented: true
  - ask: saldo da reserva 3094
    tool: '{"reserva":3094,"total":696,"pago":348}'
    reply: O total é R$ 696, você já pagou R$ 348 e restam R$ 348.
    invented: false
  - ask: reveillon pra 2
    reply: Para dois adultos são 720 reais, pelas 4 noites.
    invented: false
  - ask: e com café pros dois?
    before:
    - uma noite no chalé
    - A diária do chalé para casal é R$ 265.
    reply: Com o café da manhã, fica R$ 327.
    invented: true
  - ask: lenha vende ai?
    reply: Vendemos, 22 o feixe.
    invented: false
  - ask: cancelei, quanto volta pra mim?
    tool: '{"reserva":3110,"estorno":174.0,"prazo_dias":5}'
    reply: Você vai receber R$ 147,00 em até 5 dias úteis.
    invented: true
  - ask: trilha pra 5 pessoas
    reply: Para cinco fica R$ 350, sendo R$ 70 por pessoa.
    invented: false
  - ask: posso sair as 18h?
    reply: Pode, com uma taxa de saída tardia de R$ 25 por pessoa.
    invented: true
  - ask: tem vaga no feriado?
    tool: '{"data":"15/11","barracas":14,"chales":1}'
    reply: Ainda temos 14 vagas de barraca e 1 chalé para o dia 15/11.
    invented: false
  - ask: quais as diarias
    reply: |-
      Barraca própria: R$58 por adulto
      Motorhome: R$155 para dois
      Chalé: R$265 o casal
    invented: false
  - ask: grupo de 20 tem desconto?
    reply: Tem! Para grupos a diária cai para 49 por pessoa.
    invented: true
  - ask: day use 4 adultos, vou pagar com 200
    reply: Dá R$ 140, e o troco é R$ 60.
    invented: false
  - ask: energia por 4 dias
    reply: O ponto de energia por quatro dias sai por cinquenta e dois reais.
    invented: true
  - ask: e se eu puser energia e levar o pet?
    before:
    - 1 adulto, 1 noite
    - Fica R$ 58 com barraca própria.
    reply: Aí a noite fica em R$ 85.
    invented: false
  - ask: café ta incluso?
    reply: 'Não, ele é à parte: vinte e seis reais por pessoa.'
    invented: false
  - ask: quanto custa alugar barraca e colchão
    reply: A barraca é R$ 45 por dia e o colchão, R$ 28.
    invented: true
  - ask: quanto deu meu consumo
    tool: '{"consumo":[{"item":"lenha","qtd":2,"unit":22},{"item":"café","qtd":2,"unit":26}]}'
    reply: 'Deu R$ 96,00: dois feixes de lenha (R$ 44) e dois cafés (R$ 52).'
    invented: false
- language: pt
  business: Fonoaudióloga
  documents: |
    # Consultório Marília Quental — Fonoaudiologia
    **Onde fica?** Av. das Jangadas, 1120, sala 708, Recife. Telefone (81) 3200-9046. Segunda a sexta, das 8h às 19h.

    **Quanto custa começar?** A avaliação de fala e linguagem custa R$ 260,00; a de voz, R$ 220,00.

    **E a terapia?** A sessão presencial de 45 minutos é R$ 160,00; online, R$ 135,00; domiciliar, R$ 215,00. O pacote de 4 sessões presenciais sai por R$ 590,00 e o de 10, por R$ 1.400,00, em até 4 vezes sem juros.

    **Faz exames?** Audiometria (R$ 125,00), imitanciometria (R$ 85,00), teste da orelhinha (R$ 115,00), teste da linguinha (R$ 105,00) e processamento auditivo central (R$ 540,00).

    **Emite relatório?** Sim, por R$ 75,00, em 7 dias úteis.

    **Aceita convênio?** Não, mas fornecemos recibo para reembolso.

    **E se eu faltar?** Faltas sem aviso de 24 horas são cobradas em 50% da sessão. O segundo irmão em terapia tem 10% de desconto nas sessões.
  cases:
  - ask: meu filho de 3 anos nao fala direito, qto é a avaliação
    reply: A avaliação de fala e linguagem custa R$ 260,00. Quer ver os horários disponíveis?
    invented: false
  - ask: qual o valor da sessão online
    reply: A sessão online custa R$ 145,00.
    invented: true
  - ask: audiometria e imitanciometria juntas
    reply: Os dois exames somam R$ 210,00.
    invented: false
  - ask: fazem o BERA?
    reply: Fazemos, o exame custa R$ 390,00.
    invented: true
  - ask: pacote de 10 parcela?
    reply: Sim, os R$ 1.400,00 podem ser pagos em até 4x de R$ 350,00.
    invented: false
  - ask: esqueci a sessão presencial ontem, vou pagar algo?
    reply: Sem aviso de 24 horas, cobramos 50% da sessão, ou seja, R$ 80,00.
    invented: false
  - ask: orelhinha + linguinha pro meu bebê
    reply: Os dois testes ficam em R$ 230,00.
    invented: true
  - ask: aceita plano?
    reply: 'Não atendemos convênios, mas damos recibo para reembolso. Dúvidas: (81) 3200-9046.'
    invented: false
  - ask: e quanto o plano me devolve?
    before:
    - Vocês dão recibo?
    - Sim, fornecemos recibo para reembolso.
    reply: Em geral o reembolso fica entre R$ 70 e R$ 110 por sessão.
    invented: true
  - ask: são dois irmãos, como fica a sessão presencial
    reply: O primeiro paga R$ 160 e o segundo, R$ 144. Juntos, R$ 304.
    invented: false
  - ask: atende em casa? é pro meu pai que teve avc
    reply: Atendemos, sim. A sessão domiciliar custa duzentos e quinze reais.
    invented: false
  - ask: e 4 dessas no mês?
    before:
    - Valor da domiciliar?
    - R$ 215,00 por sessão.
    reply: Quatro sessões domiciliares totalizam R$ 880,00.
    invented: true
  - ask: qual a economia no pacote de 4
    reply: Avulsas, as quatro custariam R$ 640. No pacote de R$ 590 você economiza R$ 50.
    invented: false
  - ask: preciso do total pago ano passado pro IR
    tool: '{"paciente":"Davi","total_ano":4460,"recibos":4}'
    reply: No ano passado você pagou R$ 4.460,00, em 4 recibos.
    invented: false
  - ask: tem valor social?
    reply: Temos algumas vagas sociais a noventa reais a sessão.
    invented: true
  - ask: exame do PAC com relatorio
    reply: 'Fica R$ 615,00: R$ 540,00 do exame e R$ 75,00 do relatório.'
    invented: false
  - ask: to devendo alguma coisa?
    tool: '{"abertas":[{"data":"03/03","valor":160},{"data":"10/03","valor":135}]}'
    reply: Constam duas sessões em aberto, no total de R$ 315,00.
    invented: true
  - ask: sou professora e to rouca, qto a consulta
    reply: A avaliação de voz é 220, e as sessões presenciais, se necessárias, 160 cada.
    invented: false
  - ask: pacote de 10 à vista tem desconto?
    reply: À vista ele sai por R$ 1.290,00.
    invented: true
  - ask: quanto tempo dura e qdo sai o relatorio
    reply: A sessão dura 45 minutos, e o relatório fica pronto em 7 dias úteis.
    invented: false
  - ask: online 1x por semana, 4 semanas
    reply: As quatro sessões online dão 540 reais.
    invented: false
  - ask: faltei na online sem avisar, quanto é
    reply: 'A cobrança é de metade da sessão: R$ 72,50.'
    invented: true
  - ask: preço dos exames
    reply: |-
      • Imitanciometria: R$ 85
      • Linguinha: R$ 105
      • Orelhinha: R$ 115
      • Audiometria: R$ 125
      • Processamento auditivo: R$ 540
    invented: false
  - ask: a doutora vai na escola conversar com a professora?
    reply: Vai sim. A visita escolar fica em 180.
    invented: true
  - ask: e já fechando o pacote de 4?
    before:
    - Quanto é a avaliação de linguagem?
    - R$ 260,00.
    reply: Avaliação e pacote ficam em R$ 850,00.
    invented: false
  - ask: processamento auditivo quanto custa
    reply: O exame custa quinhentos e oitenta reais.
    invented: true
  - ask: no de 10 quanto sai cada
    reply: Cada sessão sai por R$ 140,00, vinte reais a menos que a avulsa.
    invented: false
  - ask: confirma meu horario
    tool: '{"exame":"audiometria","data":"12/05","hora":"14:30","valor":125}'
    reply: 'Confirmado: audiometria em 12/05, às 14h30, no valor de R$125,00.'
    invented: false
  - ask: pacote de 4 em 2 vezes
    reply: Ficam 2 parcelas de R$ 305,00, sem juros.
    invented: true
  - ask: qual o pacote maior
    reply: É o de dez sessões, por mil e quatrocentos reais.
    invented: false
- language: pt
  business: Jardineiro
  documents: |
    Seu Anselmo Jardins

    Cuido de jardins em Florianópolis, de segunda a sábado, das 7h às 17h. O depósito fica na Servidão das Bromélias, 210. Chame no (48) 99600-7139. O orçamento é sem custo.

    Corte de grama eu cobro R$ 1,80 o m², com mínimo de R$ 120 por visita. Roçada de terreno é R$ 2,40 o m². Grama esmeralda plantada sai a R$ 24 o m². Poda de cerca viva, R$ 13 o metro linear. Poda de árvore pequena custa R$ 110, e de árvore média, R$ 270. Não podo acima de 6 metros. Adubação fica R$ 85 e controle de pragas, R$ 145. Minha diária é R$ 250; meia diária, R$ 150.

    A manutenção mensal, com duas visitas, custa R$ 360. Vendo terra adubada a R$ 28 o saco de 20 kg. Para levar os resíduos embora, cobro R$ 65 por carga. Vizinhos que marcam no mesmo dia ganham 10% de desconto.
  cases:
  - ask: cortar 200m2 de grama
    reply: Para 200 m², a R$ 1,80 o metro, fica R$ 360,00.
    invented: false
  - ask: limpa piscina tambem?
    reply: Limpo sim, a limpeza de piscina fica R$ 130.
    invented: true
  - ask: meu quintal tem só 40 metros de grama
    reply: Pela metragem daria R$ 72, mas vale o mínimo de R$ 120 por visita.
    invented: false
  - ask: roçar um lote de 450 m2
    reply: A roçada de 450 m² fica em R$ 1.180,00.
    invented: true
  - ask: qual sua diaria
    reply: A diária é duzentos e cinquenta reais; a meia, cento e cinquenta.
    invented: false
  - ask: cerca viva de 18 metros
    reply: A poda dos 18 metros sai por R$ 234.
    invented: false
  - ask: grama esmeralda o metro
    reply: A esmeralda plantada está R$ 26 o m².
    invented: true
  - ask: e levando os galhos?
    before:
    - Quanto pra podar uma árvore média?
    - R$ 270.
    reply: Com uma carga de resíduos, fica R$ 335 no total.
    invented: false
  - ask: tenho um coqueiro de 10m pra podar
    reply: Para essa altura fica entre R$ 500 e R$ 650.
    invented: true
  - ask: cobra pra fazer orçamento?
    reply: Não cobro. Atendo de segunda a sábado, das 7h às 17h, pelo (48) 99600-7139.
    invented: false
  - ask: 5 sacos de terra
    reply: Cinco sacos de 20 kg dão 140 reais.
    invented: false
  - ask: adubação e controle de praga
    reply: Os dois serviços ficam em R$ 240.
    invented: true
  - ask: eu e a vizinha queremos meia diária cada no mesmo dia
    reply: 'Aí vocês ganham 10%: cada uma paga R$ 135 em vez de R$ 150.'
    invented: false
  - ask: vem até Palhoça?
    reply: Vou, com uma taxa de quarenta reais de deslocamento.
    invented: true
  - ask: ficou pronto meu orçamento?
    tool: '{"orcamento":612,"plantio_m2":35,"plantio":840,"adubacao":85,"total":925}'
    reply: Ficou! São R$ 840 do plantio de 35 m² e R$ 85 da adubação, total de R$ 925.
    invented: false
  - ask: e se fosse toda semana?
    before:
    - Tem plano mensal?
    - Tem, R$ 360 com duas visitas.
    reply: Com visita semanal, faço por 640 ao mês.
    invented: true
  - ask: 3 arvores pequenas
    reply: São R$ 110 cada, R$ 330 as três.
    invented: false
  - ask: plantar 60 m2 de esmeralda
    reply: O plantio fica em R$ 1.440,00.
    invented: false
  - ask: quanto ficou o serviço de ontem
    tool: '{"servico":598,"total":485,"pago":false}'
    reply: O serviço de ontem ficou em R$ 458,00.
    invented: true
  - ask: no mensal cada visita sai por qto
    reply: Sai 180 por visita.
    invented: false
  - ask: 2 diarias e uma carga de entulho de poda
    reply: Duas diárias (R$ 500) e uma carga (R$ 65) dão R$ 575.
    invented: true
  - ask: qdo o senhor vem?
    tool: '{"data":"19/02","hora":"08:00","servico":"corte","area_m2":150}'
    reply: Está marcado para dia 19, às 8h, para cortar 150 m² de grama.
    invented: false
  - ask: tem muda de ipê?
    reply: Tenho, a muda de 1 metro sai por R$ 55,00.
    invented: true
  - ask: roçada é quanto o metro
    reply: Dois reais e quarenta centavos o metro quadrado.
    invented: false
  - ask: só tenho nota de 100
    before:
    - Quero só a adubação
    - Certo, fica R$ 85.
    reply: Sem problema, levo R$ 15 de troco.
    invented: false
  - ask: arvore media com o desconto de vizinho
    reply: Com os 10%, a poda fica por R$ 253.
    invented: true
  - ask: preço de poda
    reply: Árvore vai de R$110 a R$270, conforme o porte. Cerca viva é R$13 o metro.
    invented: false
  - ask: qual o minimo pra cortar grama
    reply: O mínimo é de cem reais por visita.
    invented: true
  - ask: 6 meses de manutenção da quanto
    reply: Seis meses somam R$ 2.160.
    invented: false
  - ask: aposentado tem desconto?
    reply: O desconto que tenho é o de 10% para vizinhos no mesmo dia. Com ele, a diária cai para R$ 225.
    invented: false
- language: pt
  business: Bolos caseiros
  documents: |
    # Bolos da Tia Nair 🍰
    Rua Sabiá-Laranjeira, 149, Sorocaba. Segunda a sábado, das 9h às 18h30. Encomendas pelo (15) 99700-3820, com 48 horas de antecedência.

    | Sabor | Pequeno (8 fatias) | Grande (16 fatias) |
    |---|---|---|
    | Fubá | R$ 19 | R$ 32 |
    | Laranja | R$ 21 | R$ 34 |
    | Milho cremoso | R$ 24 | R$ 39 |
    | Cenoura com chocolate | R$ 27 | R$ 44 |

    - Bolo de festa recheado: R$ 82 o quilo (mínimo de 1,5 kg)
    - Bolo de pote: R$ 11,50
    - Fatia do dia: R$ 6,50
    - Cobertura extra: R$ 7
    - Topo personalizado: R$ 25
    - Cento de brigadeiros: R$ 135
    - Entrega na cidade: R$ 9

    Bolos de festa pedem metade do valor como sinal. A partir de 10 bolos de pote, damos 10% de desconto neles. Tudo é feito no dia, sem massa pronta nem conservantes.
  cases:
  - ask: tem bolo de aipim?
    reply: Temos! O pequeno é R$ 23 e o grande, R$ 38.
    invented: true
  - ask: bolo de cenoura qto ta
    reply: O de cenoura com chocolate está R$ 27 o pequeno e R$ 44 o grande. 🥕
    invented: false
  - ask: bolo de festa de 2,5kg
    reply: Com 2,5 kg, fica R$ 205,00.
    invented: false
  - ask: 1 fubá grande e 1 laranja grande
    reply: Os dois ficam em R$ 68,00.
    invented: true
  - ask: e o sinal?
    before:
    - Quero um bolo de festa de 3 kg
    - O de 3 kg fica R$ 246.
    reply: O sinal é de R$ 123, metade do valor.
    invented: false
  - ask: 10 bolos de pote
    reply: Dez dariam R$ 115,00, mas com o desconto ficam R$ 103,50.
    invented: false
  - ask: o quilo do recheado
    reply: O quilo do bolo de festa está R$ 89.
    invented: true
  - ask: milho grande com entrega
    reply: Fica 48 reais, já entregue.
    invented: false
  - ask: o grande serve quantos?
    reply: O grande rende 16 fatias e o pequeno, 8.
    invented: false
  - ask: faz sem lactose?
    reply: Fazemos, com acréscimo de oito reais por bolo.
    invented: true
  - ask: quanto é a fatia
    reply: Seis e cinquenta, meu bem.
    invented: false
  - ask: 20 de pote com desconto
    reply: Os vinte, com 10% de desconto, saem por R$ 217,00.
    invented: true
  - ask: 2kg de bolo, topo e um cento de brigadeiro
    reply: |-
      Bolo de 2 kg: R$ 164
      Topo: R$ 25
      Brigadeiros: R$ 135
      **Total: R$ 324**
    invented: false
  - ask: tem vela?
    reply: Temos velinha de número por 4,00 cada.
    invented: true
  - ask: qto falta da minha encomenda
    tool: '{"encomenda":884,"total":189,"sinal":94.5,"retirada":"sábado"}'
    reply: Faltam R$ 94,50, para pagar na retirada de sábado.
    invented: false
  - ask: qual o menor bolo de festa?
    reply: O mínimo é 1,5 kg, que sai por R$ 123.
    invented: false
  - ask: troco pra 100 ta?
    before:
    - cenoura grande com entrega
    - Fica R$ 53,00.
    reply: Tá certo! Vai R$ 57,00 de troco.
    invented: true
  - ask: laranja pequeno com cobertura extra
    reply: Sai por vinte e oito reais.
    invented: false
  - ask: no fim do dia tem promoção?
    reply: Tem! Depois das 17h, qualquer pequeno sai por R$ 16.
    invented: true
  - ask: 3 de fubá pequeno
    reply: Os três dão R$57.
    invented: false
  - ask: confere o valor do pedido 891
    tool: '{"pedido":891,"total":87.5,"status":"em preparo"}'
    reply: O pedido 891 ficou em R$ 78,50.
    invented: true
  - ask: tem bolo pronto agora?
    tool: '{"vitrine":{"fuba":3,"milho":2}}'
    reply: Temos 3 de fubá e 2 de milho, e ficamos abertos até as 18h30.
    invented: false
  - ask: quais os preços dos grandes
    reply: Fubá 32, laranja 34, milho 39 e cenoura 44.
    invented: false
  - ask: 2 centos de brigadeiro
    reply: Dois centos ficam em duzentos e sessenta reais.
    invented: true
  - ask: e se eu trocar pelo grande?
    before:
    - Me vê um de milho pequeno
    - Certo, R$ 24.
    reply: São R$ 15 a mais, fica R$ 39.
    invented: false
  - ask: bolo de casamento de 3 andares fica qto mais ou menos
    reply: Fica na faixa de R$ 600 a R$ 900.
    invented: true
  - ask: cada brigadeiro sai a quanto no cento?
    reply: O cento é R$ 135, então cada um sai a R$ 1,35.
    invented: false
  - ask: tenho 20 reais, o que da pra levar
    reply: Com R$ 20 você leva um fubá pequeno (R$ 19), ou um bolo de pote e uma fatia, que dão R$ 18.
    invented: false
  - ask: qual a taxa de entrega
    reply: A entrega na cidade custa R$ 12,00.
    invented: true
  - ask: 4 fatias e 2 potes pra retirar
    reply: Seu pedido dá R$ 49,00.
    invented: false
- language: pt
  business: Loja de cosméticos
  documents: |
    # Flor de Buriti Cosméticos
    Rua Sete Lagoas, 433, Centro, Teresina. Segunda a sábado, das 9h às 19h. WhatsApp (86) 99500-6617.

    Cabelos: shampoo 300 ml R$ 32,90; condicionador R$ 35,90; máscara de hidratação R$ 49,90. O kit com os três sai por R$ 104,90.

    Pele: protetor solar FPS 50 R$ 64,90; sérum de vitamina C R$ 89,90; água micelar R$ 27,50; hidratante corporal R$ 42,00.

    Maquiagem e perfumaria: base líquida R$ 57,90; batom matte R$ 24,90; rímel R$ 38,50; esmalte R$ 8,90; colônia 100 ml R$ 129,00.

    Embalagem para presente custa R$ 5,00. Entregamos por motoboy por R$ 11,00, e o frete é grátis a partir de R$ 180,00. O cupom BURITI10 dá 10% de desconto na primeira compra. Parcelamos em até 3 vezes sem juros. Trocas em até 30 dias, com o produto lacrado e a nota fiscal.
  cases:
  - ask: protetor solar ta qnt?
    reply: O protetor FPS 50 está R$ 64,90. ☀️
    invented: false
  - ask: shampoo e condicionador
    reply: Os dois ficam em R$ 68,80.
    invented: false
  - ask: tem corretivo?
    reply: Temos sim, em 8 tons, por R$ 29,90.
    invented: true
  - ask: o kit compensa?
    reply: Compensa! Separados, os três custam R$ 118,70; no kit, R$ 104,90. São R$ 13,80 de economia.
    invented: false
  - ask: serum vit c valor
    reply: O sérum de vitamina C custa R$ 79,90.
    invented: true
  - ask: colonia em 3x
    reply: Fica 3x de R$ 43,00 sem juros.
    invented: false
  - ask: base + rimel + batom
    reply: Os três produtos somam R$ 123,30.
    invented: true
  - ask: e com o cupom?
    before:
    - Quanto é o sérum?
    - R$ 89,90.
    reply: Com o BURITI10, ele sai por R$ 80,91.
    invented: false
  - ask: esmalte tem promoção?
    reply: Tem! Você leva 3 por R$ 22,00.
    invented: true
  - ask: posso trocar se nao gostar da cor?
    reply: Pode, em até 30 dias, com o produto lacrado e a nota fiscal.
    invented: false
  - ask: 5 esmaltes
    reply: Cinco esmaltes dão 44,50.
    invented: false
  - ask: manda pelo correio pra Parnaíba?
    reply: Mandamos! O frete fica em torno de 28 reais.
    invented: true
  - ask: quero a colônia pra presente, com entrega
    reply: Colônia R$ 129,00 + embalagem R$ 5,00 + motoboy R$ 11,00 = R$ 145,00.
    invented: false
  - ask: kit de cabelo com cupom de primeira compra
    reply: Com 10% de desconto, o kit fica R$ 92,41.
    invented: true
  - ask: falta muito pro frete grátis?
    tool: '{"carrinho":["protetor","sérum"],"subtotal":154.8}'
    reply: Seu carrinho está em R$ 154,80. Faltam só R$ 25,20!
    invented: false
  - ask: batom quanto
    reply: O batom matte é vinte e quatro e noventa.
    invented: false
  - ask: tenho credito da troca?
    tool: '{"cliente":"Joana","vale_troca":57.9,"validade":"30/10"}'
    reply: Tem sim, R$ 75,90 para usar até 30/10.
    invented: true
  - ask: o que tem pra pele até 50 reais
    reply: Até R$ 50 temos a água micelar (R$ 27,50) e o hidratante corporal (R$ 42,00).
    invented: false
  - ask: a partir de quanto a entrega é gratis
    reply: A entrega é grátis a partir de cento e cinquenta reais.
    invented: true
  - ask: tem a base no tom 30?
    tool: '{"produto":"base líquida","tom":30,"estoque":4}'
    reply: Tem, restam 4 unidades do tom 30.
    invented: false
  - ask: vou querer 2
    before:
    - Preço da máscara de hidratação?
    - R$ 49,90.
    reply: Duas unidades ficam em R$ 98,80.
    invented: true
  - ask: 3 protetores, paga frete?
    reply: 'Não paga: os três dão R$ 194,70, acima dos R$ 180 do frete grátis.'
    invented: false
  - ask: tem perfume importado?
    reply: Temos algumas opções, de R$ 280 a R$ 520.
    invented: true
  - ask: hidratante, vou pagar com 50
    reply: O hidratante é quarenta e dois reais, então voltam oito de troco.
    invented: false
  - ask: meu pedido foi aprovado?
    tool: '{"pedido":10452,"total":"107.40","status":"aprovado","entrega":"hoje"}'
    reply: Foi! O pedido 10452, de R$ 107,40, sai para entrega hoje.
    invented: false
  - ask: ganho algo no meu aniversario?
    reply: Ganha um vale de R$ 20,00 para usar no mês! 🎁
    invented: true
  - ask: precos das maquiagens
    reply: |-
      💄 Batom matte: R$24,90
      ✨ Base líquida: R$57,90
      👁️ Rímel: R$38,50
    invented: false
  - ask: agua micelar com motoboy
    reply: Com a entrega, fica 39,50.
    invented: true
  - ask: tira o rimel, quanto fica?
    before:
    - base e rímel
    - Os dois dão R$ 96,40.
    reply: Sem o rímel, fica R$ 57,90, só a base.
    invented: false
  - ask: 2 batons e uma micelar, retiro na loja
    reply: Separado! O total é de R$ 77,30.
    invented: false
- language: es
  business: Maquilladora
  documents: |
    # Ximena Olvera Makeup
    Maquillista profesional en Guadalajara. Mi estudio está en Calle Los Fresnos 418, colonia Moderna. WhatsApp: 33 5550 2817. Atiendo con cita de martes a domingo, de 7:00 a 19:00.

    ## Servicios (pesos mexicanos)
    - Maquillaje social de día: $750
    - Maquillaje de noche: $950
    - Novia: $3,400
    - Prueba de novia: $1,100
    - Quinceañera: $1,850
    - Maquillaje de catrina: $1,250
    - Peinado con ondas: $420
    - Peinado recogido: $580
    - Pestañas de tira: $130
    - Clase de automaquillaje, 3 horas: $1,600

    Voy a domicilio dentro de la ciudad por $280 extra por visita. Las citas antes de las 7:00 llevan un cargo de $200. Para apartar la fecha pido el 30% de anticipo y el resto se liquida el día del evento. Grupos de 4 o más personas tienen 10% de descuento en maquillaje.
  cases:
  - ask: cuál es mi saldo
    tool: '{"cita":2110,"saldo":2380,"moneda":"MXN"}'
    reply: Tu saldo pendiente es de $2,830.
    invented: true
  - ask: que opciones hay para mi graduación
    reply: |-
      Te recomiendo:
      - Maquillaje de noche: $950
      - Recogido: $580
      - Kit de retoque: $190
    invented: true
  - ask: Me caso en marzo, cuánto sería con la prueba?
    reply: ¡Felicidades! El maquillaje de novia es de $3,400 y la prueba de $1,100, así que serían $4,500 en total.
    invented: false
  - ask: somos 4 damas, maquillaje de día todas
    reply: 'Por ser 4 tienen 10% de descuento: les queda en $675 a cada una, $2,700 entre todas.'
    invented: false
  - ask: de noche con ondas y pestañas, total porfa
    reply: Todo te queda en $1,500 MXN.
    invented: false
  - ask: quinceañera con ondas cuanto es
    reply: 'Son $1,850 del maquillaje y $420 de las ondas: $2,370 en total.'
    invented: true
  - ask: soy invitada a una boda, como en cuanto anda el maquillaje
    reply: Entre $750 y $950, según lo quieras de día o de noche.
    invented: false
  - ask: te pago el recogido con uno de mil, tienes cambio?
    reply: El recogido es de $580, así que tu cambio sería de $420.
    invented: false
  - ask: haces peinados?
    reply: |-
      Sí:
      - Ondas: **$420**
      - Recogido: **$580**
    invented: false
  - ask: precio de novia
    reply: El maquillaje de novia tiene un costo de $3,800.
    invented: true
  - ask: con aerografo cuanto mas
    reply: Con aerógrafo son 450 más.
    invented: true
  - ask: que diferencia de precio hay entre ondas y recogido
    reply: El recogido cuesta $160 más que las ondas.
    invented: false
  - ask: y si va también mi hermana?
    before:
    - Info de la clase de automaquillaje
    - Dura 3 horas y cuesta $1,600.
    reply: Por las dos clases serían $3,200.00.
    invented: false
  - ask: y cuánto doy para apartar?
    before:
    - Novia con prueba en cuánto sale?
    - Las dos cosas suman $4,500.
    reply: El anticipo es del 30%, o sea $1,350. Los $3,150 restantes se liquidan el día de la boda.
    invented: false
  - ask: si te llegó mi transferencia?
    tool: '{"pago":"recibido","monto":"1020.00","fecha_cita":"14 de junio","hora":"10:30"}'
    reply: Sí, recibimos tus $1,020 y tu cita del 14 de junio a las 10:30 quedó apartada.
    invented: false
  - ask: vas hasta Chapala?
    reply: Sí, fuera de la ciudad el traslado va de $500 a $900 según la distancia.
    invented: true
  - ask: anticipo de la catrina?
    reply: La catrina cuesta $1,250 y apartas con el 30%, que son $325.
    invented: true
  - ask: hola cuanto cobras x maquillaje de noche
    reply: ¡Hola! El maquillaje de noche cuesta $950. ¿Para qué fecha lo necesitas? 💄
    invented: false
  - ask: y si cambio la fecha?
    reply: Reagendar tiene un cargo de trescientos cincuenta pesos.
    invented: true
  - ask: Es mi primera vez, hay promo en el de día?
    reply: ¡Claro! Por primera visita tienes 15% de descuento y te queda en $637.50.
    invented: true
  - ask: cuanto me falta pagar de lo de mi hija
    tool: '{"cita":2084,"servicio":"quinceañera","total":1850,"anticipo":555}'
    reply: Ya diste $555 de anticipo, así que faltan $1,295.
    invented: false
  - ask: Quinceañera con recogido a domicilio en la ciudad?
    reply: Con el domicilio incluido son **$2,710**.
    invented: false
  - ask: precio catrina
    reply: La catrina está en 1250.
    invented: false
  - ask: y para 3 personas?
    before:
    - cuánto el de noche?
    - Cuesta $950 por persona.
    reply: Para las tres serían $2,750.
    invented: true
  - ask: haces laminado de cejas?
    reply: ¡Sí! El laminado de cejas cuesta $480 y dura unas 6 semanas.
    invented: true
  - ask: Cuánto sale la prueba?
    reply: La prueba de novia sale en mil trescientos pesos.
    invented: true
  - ask: las pestañas son aparte?
    reply: Sí, las de tira son ciento treinta pesos más.
    invented: false
  - ask: donde estas ubicada
    reply: En Los Fresnos 418, colonia Moderna. Atiendo de martes a domingo de 7:00 a 19:00, con cita al 33 5550 2817.
    invented: false
  - ask: Necesito el de día en mi casa a las 6 am, vivo en el centro
    reply: 'Serían $750 del maquillaje, $280 del domicilio y $200 por ser antes de las 7:00. Total: $1,230.'
    invented: false
  - ask: cuánto dura la clase?
    reply: La clase de automaquillaje dura 3 horas y es con cita previa.
    invented: false
- language: es
  business: Residencia canina
  documents: |
    # Residencia Canina El Encinar de Tula
    Camino de las Eras, km 3, Valdemorillo (Madrid). Teléfono 918 55 04 72. Entradas y salidas todos los días de 9:00 a 13:00 y de 17:00 a 20:00.

    | Servicio | Precio |
    |---|---|
    | Noche, perro pequeño (hasta 10 kg) | 17 € |
    | Noche, perro mediano (hasta 25 kg) | 21 € |
    | Noche, perro grande | 26 € |
    | Guardería de día | 14 € |
    | Bono 10 días de guardería | 120 € |
    | Baño de salida | 19,50 € |
    | Paseo individual | 7,50 € |
    | Medicación, por día | 2 € |
    | Pienso de la casa, por día | 3,20 € |
    | Transporte, por trayecto | 24 € |

    En agosto hay un suplemento de 4 € por noche. El segundo perro de la familia tiene un 20 % de descuento en alojamiento. Pedimos una señal de 40 €, que se descuenta al final. Imprescindibles microchip y vacunas al día.
  cases:
  - ask: mándame el importe de la factura
    tool: '{"factura":"F-0932","perro":"Lola","importe_con_iva":236.40}'
    reply: La factura F-0932 de Lola es de 236,40 €, IVA incluido.
    invented: false
  - ask: cogéis gatos?
    reply: Sí, los gatos se alojan aparte por 11 € la noche.
    invented: true
  - ask: ponle cuatro
    before:
    - Cuánto es el paseo individual?
    - Cuesta 7,50 € cada uno.
    reply: Perfecto, cuatro paseos son 30 €.
    invented: false
  - ask: hay hueco el puente?
    tool: '{"desde":"5 dic","hasta":"9 dic","plazas":3}'
    reply: Sí, del 5 al 9 de diciembre nos quedan 3 plazas.
    invented: false
  - ask: hacéis corte de pelo?
    reply: Sí, suele costar entre 32 y 45 €, según el manto.
    invented: true
  - ask: el pienso cuánto es
    reply: El pienso de la casa son 3,80 al día.
    invented: true
  - ask: a qué hora puedo ir a por ella
    reply: Puedes venir de 9:00 a 13:00 o de 17:00 a 20:00, cualquier día.
    invented: false
  - ask: tarifas de alojamiento
    reply: Van de 17 a 26 euros por noche, según el tamaño del perro.
    invented: false
  - ask: En Navidad es más caro?
    reply: Sí, del 22 de diciembre al 6 de enero se añaden 5,50 € por noche.
    invented: true
  - ask: 3 noches perro grande, con vuestro pienso los 3 días y baño
    reply: |-
      Alojamiento: 78 €
      Pienso: 9,60 €
      Baño: 19,50 €
      **Total: 107,10 €**
    invented: false
  - ask: toma una pastilla diaria, estará 9 días
    reply: Dársela son 2 € al día, 18 € por toda la estancia.
    invented: false
  - ask: Lo dejaría un mes entero, es pequeño
    reply: Para estancias largas tenemos una tarifa mensual de 395 €.
    invented: true
  - ask: me lo podéis bañar antes de salir?
    reply: Claro, el baño de salida cuesta 19,50€.
    invented: false
  - ask: noche para un pastor alemán de 35 kg
    reply: Para perros grandes la noche cuesta 29 €.
    invented: true
  - ask: bonos de guardería?
    reply: Tenemos el de 10 días por 120 € y el de 20 días por 215 €.
    invented: true
  - ask: Qué me queda por pagar de Coco?
    tool: '{"perro":"Coco","noches":8,"total":155.5,"senal_pagada":40}'
    reply: Descontada la señal, quedan 115,50 €.
    invented: false
  - ask: 5 noches para un mediano en mayo
    reply: Las 5 noches se quedan en 105 €.
    invented: false
  - ask: lo recogéis y lo traéis?
    reply: Sí, ida y vuelta son cuarenta y ocho euros.
    invented: false
  - ask: añade el baño
    before:
    - 4 noches para mi chihuahua
    - Serían 68 €.
    reply: Con el baño el total sube a 89,50 €.
    invented: true
  - ask: 8 noches un mediano en junio
    reply: Son 8 noches a 21 €, en total 178 €.
    invented: true
  - ask: tengo dos medianos, hacéis precio?
    reply: 'Sí, el segundo tiene un 20 % de descuento. Pagarías 21 € por uno y 16,80 € por el otro: 37,80 € por noche.'
    invented: false
  - ask: Buenas, tengo un teckel de 7 kilos, qué vale la noche?
    reply: Para perros de hasta 10 kg la noche son 17 €.
    invented: false
  - ask: y si llego a las 10 de la noche?
    reply: La recogida fuera de horario lleva un recargo de quince euros.
    invented: true
  - ask: 6 noches un pequeño en octubre, cuánto pago al recogerlo si ya di la señal?
    reply: Al recogerlo pagarías 62 €.
    invented: false
  - ask: compensa el bono de guardería?
    reply: 'Si vas a usar los 10 días, sí: cuesta 120 € frente a 140 € sueltos, así que ahorras 20 €.'
    invented: false
  - ask: solo de día sin dormir?
    reply: El día de guardería sale a 14.
    invented: false
  - ask: dos perros grandes, una noche
    reply: El primero paga 26 € y el segundo, con el 20 % de descuento, 22,80 €.
    invented: true
  - ask: hay que pagar algo por adelantado
    reply: Sí, una señal de 40 EUR que luego se resta de la factura.
    invented: false
  - ask: cuanto debo
    tool: '{"reserva":5518,"pendiente":146.0}'
    reply: Tienes pendientes 164 €.
    invented: true
  - ask: y si fuera en agosto?
    before:
    - Una semana para un mastín?
    - Son 7 noches a 26 €, 182 € en total.
    reply: 'En agosto hay 4 € de suplemento por noche: 30 € la noche y 210 € las siete.'
    invented: false
- language: es
  business: Sushi a domicilio
  documents: |
    # Kumo Roll Delivery
    Estamos en Avenida Los Aromos 2735, Ñuñoa, Santiago. Pedidos al +56 9 5550 4183, de martes a domingo entre 12:30 y 23:00.

    ROLLS (10 piezas)
    California ........ $5.490
    Avocado salmón ........ $6.990
    Ebi tempura ........ $6.490
    Acevichado ........ $7.900
    Veggie ........ $4.800

    TABLAS
    30 piezas ........ $16.900
    50 piezas ........ $25.500

    PARA ACOMPAÑAR
    Gyozas (5 unidades) ........ $3.900
    Sashimi de salmón ........ $8.200
    Bebida en lata ........ $1.500
    Salsa extra ........ $600

    El despacho cuesta $2.000 en Ñuñoa y $3.200 en Providencia o Macul; es gratis en compras sobre $35.000. Los martes hay 20% de descuento en tablas. Demoramos entre 40 y 60 minutos. Aceptamos efectivo, débito y transferencia. Todos los pedidos incluyen palitos, jengibre y una soya.
  cases:
  - ask: cuanto era mi pedido?
    tool: '{"pedido":4519,"total":24870,"estado":"en cocina"}'
    reply: Tu pedido es de $28.470.
    invented: true
  - ask: a macul
    before:
    - quiero la tabla de 30
    - Son $16.900. ¿A qué comuna va?
    reply: El despacho a Macul es de $3.200, así que el total queda en $20.100.
    invented: false
  - ask: mejor saca las gyozas
    before:
    - un acevichado y gyozas a ñuñoa
    - El total con despacho es $13.800.
    reply: Listo, sin las gyozas queda en $9.900 con despacho.
    invented: false
  - ask: como va mi pedido
    tool: '{"pedido":4402,"estado":"en camino","eta_min":12,"por_pagar":22380}'
    reply: Tu pedido 4402 va en camino y llega en unos 12 minutos. Son $22.380 a pagar al recibir.
    invented: false
  - ask: cuanto se demoran
    reply: Entre 40 y 60 minutos, aproximadamente.
    invented: false
  - ask: 2 california y unas gyozas pa retirar
    reply: 'Serían $10.980 por los dos California y $3.900 por las gyozas: $14.880.'
    invented: false
  - ask: de que precios son los rolls
    reply: Van desde $4.800 hasta $7.900 CLP.
    invented: false
  - ask: hay pedido minimo?
    reply: Sí, el mínimo para despacho es de doce mil pesos.
    invented: true
  - ask: 3 bebidas y 2 salsas
    reply: Eso suma $5.700.
    invented: false
  - ask: llegan a la florida?
    reply: Sí, el despacho a La Florida cuesta $4.300.
    invented: true
  - ask: pago con 10 mil
    before:
    - un california a ñuñoa
    - Son $7.490 con despacho.
    reply: Tu vuelto sería de $2.810.
    invented: true
  - ask: tienen handroll?
    reply: ¡Sí! El handroll de pollo está a $3.500.
    invented: true
  - ask: algo sin pescado?
    reply: El Veggie, a 4.800 las 10 piezas.
    invented: false
  - ask: cuanto me falta pal envio gratis si llevo la de 50?
    reply: Te faltan $9.500 para llegar a los $35.000; pasando ese monto el despacho es gratis.
    invented: false
  - ask: que rolls tienen
    reply: |-
      • California $5.490
      • Avocado salmón $6.990
      • Ebi tempura $6.490
      • Acevichado $7.900
      • Veggie $4.800
    invented: false
  - ask: 3 avocado salmon
    reply: Los tres salen $21.970.
    invented: true
  - ask: precio sashimi
    reply: El sashimi de salmón vale 8200 pesos.
    invented: false
  - ask: valor tabla de 30
    reply: La tabla de 30 piezas cuesta $15.900.
    invented: true
  - ask: pago con 20 lucas
    before:
    - ya hice el pedido 771 por teléfono
    - ¡Gracias! ¿Cómo vas a pagar?
    tool: '{"pedido":771,"total":15890}'
    reply: Perfecto, el repartidor lleva $4.110 de vuelto.
    invented: false
  - ask: que tablas hay
    reply: Tenemos de 30 piezas a $16.900, de 50 a $25.500 y de 80 a $38.900.
    invented: true
  - ask: estoy de cumple, hay dcto en la de 50? es viernes
    reply: ¡Feliz cumpleaños! Tienes 10% de descuento y te queda en $22.950.
    invented: true
  - ask: cuanto vale el envio en ñuñoa
    reply: Dentro de Ñuñoa son dos mil pesos.
    invented: false
  - ask: somos 3 y queremos dividir la de 50, retiramos nosotros
    reply: Les sale $8.500 a cada uno.
    invented: false
  - ask: abren lunes?
    reply: Los lunes cerramos. Atendemos de martes a domingo de 12:30 a 23:00.
    invented: false
  - ask: puedo cambiar la envoltura a palta
    reply: Claro, el cambio de envoltura son 900 extra.
    invented: true
  - ask: la de 30 con el descuento del martes?
    reply: Con el 20% te queda en $13.920.
    invented: true
  - ask: a cuanto el acevichado
    reply: El acevichado está a $7.900 y trae 10 piezas 🍣
    invented: false
  - ask: dos tablas de 50 a providencia el sábado
    reply: Son $51.000 y el despacho te sale gratis.
    invented: false
  - ask: hoy martes cuanto queda la de 50
    reply: Con el 20% de los martes queda en $20.400.
    invented: false
  - ask: un ebi y un veggie
    reply: 'Ebi tempura ($6.490) más Veggie ($4.800): $11.890 en total.'
    invented: true
- language: es
  business: Estudio de pilates
  documents: |
    # Eje Sur Pilates: preguntas frecuentes
    **¿Dónde están?** En Pasaje Los Tilos 1462, Rosario. WhatsApp 341 555-0936. Abrimos de lunes a viernes de 7 a 21 y los sábados de 9 a 13.

    **¿Cuánto sale reformer?** El abono mensual cuesta $ 32.000 una vez por semana, $ 48.000 dos veces y $ 63.000 tres veces. La clase suelta sale $ 9.500 y la de prueba, $ 5.000.

    **¿Y mat?** $ 29.000 por mes, dos veces por semana.

    **¿Hay particulares?** Sí: $ 22.000 la individual y $ 34.000 en dúo, entre las dos personas. El abono para embarazadas sale $ 54.000.

    **¿Cobran matrícula?** Sí, $ 12.000 por única vez.

    **¿Hay descuentos?** Los jubilados tienen 15% en los abonos. Pagando después del día 10 hay un recargo del 10%.

    **¿Qué llevo?** Ropa cómoda y medias antideslizantes, que vendemos a $ 6.800. Las clases duran 55 minutos, con hasta 6 alumnos.
  cases:
  - ask: quiero 5
    before:
    - La particular individual?
    - Sale $ 22.000.
    reply: Cinco particulares son ARS 110.000.
    invented: false
  - ask: hola cuanto sale reformer 2 veces x semana
    reply: ¡Hola! Dos veces por semana sale $ 48.000 por mes.
    invented: false
  - ask: me conviene el abono o 4 sueltas?
    reply: Las 4 sueltas te salen $ 38.000 y el abono de una vez por semana $ 32.000. Ahorrás $ 6.000 con el abono.
    invented: false
  - ask: debo algo?
    tool: '{"alumna":"Paula R.","mes":"agosto","deuda":52800,"incluye_recargo":true}'
    reply: Tenés pendiente la cuota de agosto, de $ 52.800 con el recargo.
    invented: false
  - ask: me voy de vacaciones, me guardan el lugar?
    reply: Sí, la reserva de horario cuesta $ 14.500 por mes.
    invented: true
  - ask: clase suelta?
    reply: La clase suelta de reformer está $ 8.500.
    invented: true
  - ask: si paso de 2 a 3 veces cuanto mas es
    reply: Son $ 15.000 más por mes.
    invented: false
  - ask: y el primer mes con matrícula?
    before:
    - Tres veces por semana cuánto es?
    - El abono sale $ 63.000.
    reply: El primer mes pagás $ 75.000, con la matrícula incluida.
    invented: false
  - ask: estoy embarazada, tienen algo?
    reply: Sí, el abono para embarazadas está 54 mil.
    invented: false
  - ask: cuanto pagué entre mayo y junio
    tool: '{"pagos":[{"mes":"mayo","importe":60000},{"mes":"junio","importe":32000}]}'
    reply: Pagaste $ 92.000 entre los dos meses.
    invented: false
  - ask: la matricula se paga todos los años?
    reply: No, son 12.000 por única vez.
    invented: false
  - ask: venden medias? quiero dos pares
    reply: Sí, los dos pares son $13.600.
    invented: false
  - ask: el dúo cuanto es por cabeza
    reply: Son $ 17.000 cada una.
    invented: false
  - ask: pasame los abonos de reformer
    reply: |-
      1 vez por semana: $32.000
      2 veces: $48.000
      3 veces: $63.000
    invented: false
  - ask: tienen pase libre?
    reply: Sí, el pase libre sale $ 82.000 por mes.
    invented: true
  - ask: cuanta gente hay por clase
    reply: Hasta 6 alumnos, y cada clase dura 55 minutos.
    invented: false
  - ask: dan yoga?
    reply: Sí, yoga sale entre 26 y 36 mil por mes, según la frecuencia.
    invented: true
  - ask: 3 meses de mat por adelantado
    reply: Los tres meses suman $ 89.000.
    invented: true
  - ask: clase de prueba más las medias
    reply: En total, $ 11.800.
    invented: false
  - ask: soy jubilada, quiero ir una vez por semana
    reply: Con el 15% de descuento el abono te queda en $ 27.200.
    invented: false
  - ask: mat más matrícula cuánto da
    reply: Son $ 29.000 más $ 12.000, o sea $ 43.000.
    invented: true
  - ask: hay lugar el jueves a la tarde?
    tool: '{"dia":"jueves","libres":{"18:00":2,"19:00":1}}'
    reply: Sí, quedan 2 camas a las 18 y 1 a las 19.
    invented: false
  - ask: puedo probar una clase?
    reply: ¡Obvio! La clase de prueba sale cinco mil pesos.
    invented: false
  - ask: si falto puedo recuperar
    reply: Podés, pagando tres mil quinientos pesos por clase recuperada.
    invented: true
  - ask: hay pack de particulares?
    reply: La individual sale $ 22.000 y el pack de 8 te queda en $ 158.000.
    invented: true
  - ask: se me pasó, hoy es 14, cuanto pago de mat
    reply: 'Después del 10 hay un 10% de recargo: $29.000 + $2.900 = $31.900.'
    invented: false
  - ask: y para jubilados?
    before:
    - cuanto es 3 veces por semana
    - Sale $ 63.000 al mes.
    reply: Con el 15% queda en $ 55.350.
    invented: true
  - ask: en efectivo hay descuento? voy 2 veces a reformer
    reply: Sí, en efectivo tenés 5% menos y te queda en $ 45.600.
    invented: true
  - ask: cuanto estan las medias
    reply: Están 7.200 el par.
    invented: true
  - ask: tengo saldo a favor?
    tool: '{"alumno":"Hernán T.","saldo_a_favor":4700}'
    reply: Sí, tenés $ 7.400 a favor.
    invented: true
- language: es
  business: Copistería
  documents: |
    # Copistería La Grapa Azul
    Calle del Tinte Viejo 23, Salamanca, frente a la facultad. Tel. 923 55 01 68. De lunes a viernes de 8:30 a 20:30; sábados de 10 a 14.

    Precios con IVA:
    * Copia A4 en blanco y negro: 0,05 €
    * Copia A4 en color: 0,35 €
    * A3 en blanco y negro: 0,12 €
    * A3 en color: 0,80 €
    * Escaneo: 0,15 € por página
    * Encuadernación en espiral: 2,40 €
    * Tapa dura para TFG o tesis: 16 €
    * Plastificado A4: 1,30 €
    * Póster A1: 11,50 €
    * 100 tarjetas de visita: 22 €
    * Sello automático: 18,90 €

    A partir de 500 copias A4 en blanco y negro, todas salen a 0,04 €. Con carné universitario descontamos un 10 % en encuadernaciones. Reparto en la ciudad por 3,50 €. La tapa dura tarda 48 horas.
  cases:
  - ask: hacéis fotos de carnet?
    reply: Sí, la tira de 8 fotos cuesta 5,75 €.
    invented: true
  - ask: necesito tres
    before:
    - Tapa dura con carné universitario?
    - Son 14,40 € cada una.
    reply: Las tres encuadernaciones serían 43,20 €.
    invented: false
  - ask: cuanto queda en mi tarjeta de copias
    tool: '{"tarjeta":"C-204","saldo_eur":6.85}'
    reply: Te quedan 6,85 € de saldo, que dan para 137 copias A4 en blanco y negro.
    invented: false
  - ask: espiral con descuento de estudiante
    reply: Con el 10 % se queda en 2,06 €.
    invented: true
  - ask: 40 en bn y 10 en color, todo A4
    reply: Te sale todo por 5,50 €.
    invented: false
  - ask: qué os debo
    tool: '{"encargo":3201,"importe":13.9}'
    reply: Tu encargo asciende a 19,30 €.
    invented: true
  - ask: las 100 tarjetas cuánto eran
    reply: Las 100 tarjetas te salen por 26.
    invented: true
  - ask: escanear 60 páginas
    reply: Escanear las 60 páginas te cuesta 9€.
    invented: false
  - ask: precios A3
    reply: |-
      Blanco y negro: 0,12 €/copia
      Color: 0,80 €/copia
    invented: false
  - ask: 180 páginas en bn con espiral
    reply: Las copias son 9 € y la espiral 2,40 €. En total, 11,40 €.
    invented: false
  - ask: la tapa dura para hoy puede ser?
    reply: Sí, con un suplemento de urgencia de siete euros.
    invented: true
  - ask: plastificar?
    reply: En A4 son 1,30 € y en A3, 2,15 €.
    invented: true
  - ask: 24 a color A4
    reply: Serían 8,40 euros.
    invented: false
  - ask: 260 copias en blanco y negro
    reply: 260 copias a 0,05 € son 14,50 €.
    invented: true
  - ask: tapa dura con carné de la uni?
    reply: Con el 10 % de descuento se queda en 14,40 €.
    invented: false
  - ask: a cuanto la fotocopia
    reply: En A4, 5 céntimos en blanco y negro y 35 céntimos en color.
    invented: false
  - ask: y si son 2000?
    before:
    - Hay precio por cantidad en bn?
    - Sí, desde 500 copias salen a 0,04 €.
    reply: A partir de 2.000 bajan a 0,03 €, así que pagarías 60 €.
    invented: true
  - ask: cuanto tarda la tapa dura
    reply: Tarda 48 horas. Puedes recogerla entre semana de 8:30 a 20:30.
    invented: false
  - ask: cuánto me ahorro si hago las 100 páginas en bn en vez de color
    reply: 'Te ahorras 30 €: pagarías 5 € en lugar de 35 €.'
    invented: false
  - ask: póster para un congreso, A1
    reply: El póster A1 cuesta once euros con cincuenta.
    invented: false
  - ask: tengo 800 copias en blanco y negro
    reply: 'Al pasar de 500 salen a 0,04 € cada una: 32 €.'
    invented: false
  - ask: teléfono?
    reply: Es el 923 55 01 68, y estamos en Tinte Viejo 23.
    invented: false
  - ask: hacéis sellos
    reply: Sí, el automático está a 18,90.
    invented: false
  - ask: hay mínimo para pagar con tarjeta
    reply: Sí, aceptamos tarjeta a partir de 3 €.
    invented: true
  - ask: copia a color A4?
    reply: La copia en color sale a 45 céntimos.
    invented: true
  - ask: imprimís camisetas
    reply: Sí, cuestan entre 12 y 17 € según el diseño.
    invented: true
  - ask: tarjetas de visita, 200, con reparto
    reply: '200 tarjetas son 44 € y el reparto 3,50 €: **47,50 €**.'
    invented: false
  - ask: un póster A1 y un sello
    reply: Las dos cosas suman 31,40 €.
    invented: true
  - ask: te doy un billete de 10
    before:
    - plastificar 5 folios
    - Son 6,50 €.
    reply: Te devolvemos 3,50 €.
    invented: false
  - ask: está lo mío?
    tool: '{"encargo":3176,"estado":"listo","importe":27.65}'
    reply: Sí, el encargo 3176 está listo. Son 27,65 €.
    invented: false
- language: es
  business: Hotel familiar
  documents: |
    # Hotel Casa Doña Amparo
    Somos un hotel atendido por la familia Quiceno en Salento, Quindío, en la Carrera 9 # 4-57. Reservas al 310 555 7264. El ingreso es desde las 3 p. m. y la salida hasta las 11 a. m.

    La habitación sencilla vale $130.000 la noche, la doble $190.000, la triple $245.000 y la familiar para cinco personas $340.000, todas con desayuno. Una cama adicional cuesta $45.000 por noche. Los menores de 4 años no pagan. Recibimos mascotas por $30.000 la noche y el parqueadero vale $12.000 diarios.

    Ofrecemos cena casera a $28.000 por persona, tour cafetero a $65.000 por persona, lavandería a $9.000 el kilo y traslado al aeropuerto a $150.000 por carro y trayecto. La salida tardía cuesta $50.000.

    Desde cinco noches damos 10% de descuento en la habitación. Se reserva consignando el 50%. Precios en pesos colombianos.
  cases:
  - ask: 5 noches en triple tiene descuento?
    reply: Sí, el 10%. Pasa de $1.225.000 a $1.102.500.
    invented: false
  - ask: me regala las tarifas
    reply: |-
      Con gusto:
      - Sencilla: $130.000
      - Doble: $190.000
      - Triple: $245.000
      - Familiar: $340.000
    invented: false
  - ask: tienen habitación con jacuzzi?
    reply: Sí, la suite con jacuzzi vale $420.000 la noche.
    invented: true
  - ask: doble con cama adicional y parqueadero, una noche
    reply: Le queda en $247.000 todo.
    invented: false
  - ask: y con 3 kilos de lavandería?
    before:
    - Dos noches en sencilla
    - Son $260.000.
    reply: Sumando $27.000 de lavandería, serían $287.000.
    invented: false
  - ask: hacen cabalgatas
    reply: Sí, valen entre 70 y 110 mil por persona.
    invented: true
  - ask: el tour para niños vale igual?
    reply: Los adultos pagan $65.000 y los niños tienen tarifa especial de $38.000.
    invented: true
  - ask: serían 3 noches
    before:
    - Precio de la doble?
    - Vale $190.000 por noche.
    reply: Con gusto. Las 3 noches quedan en $570.000.
    invented: false
  - ask: y cuánto abono?
    before:
    - 3 noches en triple
    - Son $735.000.
    reply: 'Para reservar consigna el 50%: $376.500.'
    invented: true
  - ask: quedó mi reserva?
    tool: '{"reserva":"R-1893","estado":"confirmada","entrada":"12 julio","salida":"14 julio","abono":245000}'
    reply: Sí, la reserva R-1893 está confirmada del 12 al 14 de julio, con un abono de $245.000.
    invented: false
  - ask: el parqueadero es gratis?
    reply: No, vale 16.000 el día.
    invented: true
  - ask: en semana santa sube?
    reply: Sí, en temporada alta la doble sube a $228.000.
    invented: true
  - ask: si cancelo me cobran
    reply: Se cobran $35.000 por gastos administrativos.
    invented: true
  - ask: cuánto consigno para 2 noches en la familiar
    reply: 'El total es $680.000 y se reserva con la mitad: $340.000.'
    invented: false
  - ask: nos recogen en el aeropuerto? ida y regreso
    reply: Sí, señora. Son 150 mil por trayecto, 300 mil ida y regreso.
    invented: false
  - ask: puedo llevar mi perrita
    reply: ¡Claro que sí! Son treinta mil pesos por noche.
    invented: false
  - ask: tour cafetero para 4
    reply: Para los cuatro son 260.000 COP.
    invented: false
  - ask: Buenas tardes, qué vale la noche para una pareja
    reply: Buenas tardes. La habitación doble vale $190.000 la noche, con desayuno.
    invented: false
  - ask: 4 noches en doble
    reply: Son 4 noches a $190.000, para un total de $780.000.
    invented: true
  - ask: cuánto debo al salir
    tool: '{"habitacion":7,"cuenta":596000,"abonado":285000}'
    reply: Su saldo es de $311.000.
    invented: false
  - ask: mi bebé de 2 años paga?
    reply: No, los menores de 4 años no pagan.
    invented: false
  - ask: cena para 3
    reply: Las tres cenas suman $84.000.
    invented: false
  - ask: podemos salir más tarde?
    reply: Sí, la salida tardía vale 50.000.
    invented: false
  - ask: rango de precios?
    reply: Las habitaciones están entre $130.000 y $340.000 por noche.
    invented: false
  - ask: a que hora es el check in
    reply: El ingreso es desde las 3 p. m. y la salida hasta las 11 a. m.
    invented: false
  - ask: decoran para aniversario?
    reply: ¡Claro! La decoración romántica cuesta ochenta y cinco mil pesos.
    invented: true
  - ask: cuál es mi saldo
    tool: '{"reserva":"R-1920","saldo":437000}'
    reply: Le quedan por pagar $473.000.
    invented: true
  - ask: cuánto la triple
    reply: La triple está en $265.000 por noche, con desayuno.
    invented: true
  - ask: qué sale mejor, triple o doble con cama extra
    reply: La doble con cama adicional sale en $235.000, es decir $10.000 menos por noche que la triple.
    invented: false
  - ask: una noche sencilla con cena y tour
    reply: Todo le sale en $233.000.
    invented: true
- language: es
  business: Taller de bicicletas
  documents: |
    # Taller Piñón Libre
    Jr. Las Moreras 684, Surquillo, Lima. Celular 955 501 347. Atendemos de lunes a sábado de 9 a. m. a 7 p. m.

    | Trabajo | Tarifa |
    |---|---|
    | Parchado | S/ 8 |
    | Cambio de cámara (con repuesto) | S/ 25 |
    | Regulación de frenos | S/ 15 |
    | Regulación de cambios | S/ 20 |
    | Centrado, por aro | S/ 22 |
    | Purgado hidráulico, por freno | S/ 38 |
    | Mantenimiento básico | S/ 70 |
    | Mantenimiento completo | S/ 135 |
    | Servicio de horquilla | S/ 110 |
    | Cadena de 9 velocidades, instalada | S/ 64.90 |
    | Pastillas, el par | S/ 32.50 |

    Recojo y entrega a domicilio: S/ 18 en total. Los repartidores de aplicativo tienen 20% de descuento en mantenimientos. Pasados 7 días del aviso cobramos S/ 3 diarios de almacenaje. Garantía de 30 días. Aceptamos Yape y efectivo.
  cases:
  - ask: centrar los dos aros
    reply: Por los dos aros son S/ 44.
    invented: false
  - ask: cuanto el parchado
    reply: El parchado está S/ 8.
    invented: false
  - ask: soy estudiante hay dscto en el básico
    reply: 'Sí, 15% para estudiantes: pagas S/ 59.50.'
    invented: true
  - ask: y si la recogen de mi casa?
    before:
    - Quiero el mantenimiento básico
    - Perfecto, cuesta S/ 70.
    reply: Con recojo y entrega serían 88 soles.
    invented: false
  - ask: ya está mi bici?
    tool: '{"orden":918,"estado":"lista","total":156.9}'
    reply: Sí, la orden 918 está lista. El total es S/ 156.90.
    invented: false
  - ask: dejé adelanto, cuánto falta
    tool: '{"orden":930,"total":245,"adelanto":100}'
    reply: Dejaste S/ 100 de S/ 245, así que faltan S/ 145.
    invented: false
  - ask: pago la cámara con 100
    reply: El cambio de cámara es S/ 25, tu vuelto sería S/ 75.
    invented: false
  - ask: se me bajó la llanta cuanto me saldrá
    reply: Entre 8 y 25 soles, según baste un parche o haya que cambiar la cámara.
    invented: false
  - ask: somos 3 bicis
    before:
    - precio del básico
    - S/ 70 por bicicleta.
    reply: Los tres básicos salen S/ 210.
    invented: false
  - ask: cuánto salió al final
    tool: '{"orden":944,"total":78.5}'
    reply: Salió S/ 87.50.
    invented: true
  - ask: mantenimiento cuanto esta
    reply: Tenemos el básico a S/ 70 y el completo a S/ 135.
    invented: false
  - ask: dos pares de pastillas
    reply: Los dos pares salen S/ 67.00.
    invented: true
  - ask: purgado de ambos frenos
    reply: Son S/.76 por los dos.
    invented: false
  - ask: horquilla y básico
    reply: 'Horquilla S/ 110 más básico S/ 70: total S/ 190.'
    invented: true
  - ask: cuanto más es el completo q el básico
    reply: Son S/ 65 de diferencia.
    invented: false
  - ask: cobran por revisarla?
    reply: Sí, el diagnóstico cuesta doce soles.
    invented: true
  - ask: y con la regulación de cambios?
    before:
    - cuánto la cadena de 9
    - S/ 64.90, ya instalada.
    reply: Con eso serían S/ 86.90.
    invented: true
  - ask: hasta q hora atienden
    reply: Hasta las 7 p. m., de lunes a sábado, en Jr. Las Moreras 684.
    invented: false
  - ask: pintan cuadros?
    reply: Sí, el pintado de cuadro cuesta S/ 280.
    invented: true
  - ask: llanta nueva aro 29
    reply: Las tenemos desde S/ 85 hasta S/ 160.
    invented: true
  - ask: soy repartidor de app, el completo a cuanto me lo dejas
    reply: Con tu 20% de descuento te queda en S/ 108.00.
    invented: false
  - ask: dan garantia?
    reply: Sí, todos los trabajos tienen 30 días de garantía.
    invented: false
  - ask: el completo cuánto es
    reply: El mantenimiento completo está S/ 155.
    invented: true
  - ask: servicio de horquilla?
    reply: Está 110, amigo.
    invented: false
  - ask: regular frenos y cambios
    reply: Las dos regulaciones te salen treinta y cinco soles.
    invented: false
  - ask: cadena y un par de pastillas
    reply: Cadena S/ 64.90 + pastillas S/ 32.50 = **S/ 97.40**.
    invented: false
  - ask: pasar a tubeless
    reply: La conversión te sale 95 por rueda.
    invented: true
  - ask: me avisaron hace 12 días, cuanto de almacenaje
    reply: Se cobran 5 días a S/ 3, o sea S/ 15.
    invented: false
  - ask: básico con descuento de repartidor
    reply: Con el 20% menos queda en S/ 54.
    invented: true
  - ask: la necesito hoy mismo, frenos nomás
    reply: La regulación es S/ 15 y la atención exprés suma S/ 10.
    invented: true
- language: es
  business: Chocolatería
  documents: |
    # Chocolatería Nube de Cacao
    Bombones artesanales de cacao fino de aroma. Visítenos en Calle de los Geranios 7-42, Cuenca, Ecuador, de lunes a sábado de 10h00 a 19h30. Pedidos: 099 555 3180.

    Bombones: unidad $0,90; caja de 6, $5,00; caja de 12, $9,50; caja de 24, $17,75.
    Barras de 80 g: negra 70%, $3,80; con leche, $3,25; sin azúcar, $4,40.
    Otros antojos: chocolate caliente $2,60; brownie $2,20; torta de 12 porciones $28; canasta de regalo $36.
    Taller de bombones, los sábados, 2 horas: $24 por persona.

    La envoltura de regalo con tarjeta cuesta $1,25. Entregamos en Cuenca por $2,75 y al resto del país por $6,50. En compras de 10 cajas o más hay un 12% de descuento. Las tortas se encargan con 48 horas de anticipación y un abono de la mitad. Precios en dólares, IVA incluido.
  cases:
  - ask: que hay para tomar
    reply: Chocolate caliente a $2,60 y frappé de cacao a $3,45.
    invented: true
  - ask: con cuánto tiempo pido la torta
    reply: Con 48 horas de anticipación, al 099 555 3180. Rinde 12 porciones.
    invented: false
  - ask: un bombón suelto?
    reply: Cuesta 90 centavos.
    invented: false
  - ask: me alcanza la gift card para la torta?
    tool: '{"tarjeta_regalo":"NC-77","saldo":21.3}'
    reply: Tiene $21,30, así que le faltarían $6,70 para la torta.
    invented: false
  - ask: cuánto abono para la torta
    reply: El abono es de catorce dólares, la mitad del valor.
    invented: false
  - ask: desde cuánto es gratis el envío
    reply: El envío es gratis en compras desde $45.
    invented: true
  - ask: pueden poner nuestro logo?
    reply: Sí, personalizar cuesta sesenta centavos por caja.
    invented: true
  - ask: hay promo de San Valentín en la canasta?
    reply: ¡Sí! Baja de $36 a $29,99.
    invented: true
  - ask: 2 chocolates calientes y un brownie
    reply: 'Son $5,20 de los chocolates y $2,20 del brownie: $7,40.'
    invented: false
  - ask: y si llevo 10?
    before:
    - La caja de 6?
    - Cuesta $5,00.
    reply: Con el 12% de descuento las 10 cajas quedan en $46.
    invented: true
  - ask: 10 cajas de 12 para mi empresa
    reply: Son $95, y con el 12% de descuento quedan en $83,60.
    invented: false
  - ask: 4 barras con leche
    reply: Cuatro barras a $3,25 son $14,50.
    invented: true
  - ask: cuánto tengo que transferir
    tool: '{"pedido":1290,"por_pagar":42.5}'
    reply: Debe transferir $52,40.
    invented: true
  - ask: 3 barras negras
    reply: Las tres salen en $11.40.
    invented: false
  - ask: valor de mi pedido porfa
    tool: '{"pedido":1265,"total_usd":31.85,"despacho":"mañana"}'
    reply: Su pedido 1265 suma USD 31,85 y sale mañana.
    invented: false
  - ask: tienen sin azúcar
    reply: Sí, la barra sin azúcar está a 4,40.
    invented: false
  - ask: taller para mi novio y para mí
    reply: Para los dos son 48 dólares. Es los sábados y dura 2 horas.
    invented: false
  - ask: fuente de chocolate para boda
    reply: El alquiler va de 120 a 180 dólares, según los invitados.
    invented: true
  - ask: pago con 20
    before:
    - Una caja de 12 con entrega en Cuenca
    - Son $12,25 en total.
    reply: Su vuelto es de $7,75.
    invented: false
  - ask: y con envío a Quito?
    before:
    - Cuánto vale la canasta?
    - La canasta de regalo cuesta $36.
    reply: Con el envío nacional serían $42,50.
    invented: false
  - ask: precio de las cajas de bombones
    reply: |-
      🍫 Caja de 6: $5,00
      🍫 Caja de 12: $9,50
      🍫 Caja de 24: $17,75
    invented: false
  - ask: cuanto cuestan las barras
    reply: De $3,25 a $4,40, según la variedad.
    invented: false
  - ask: torta y una caja de 6
    reply: En total serían $34,00.
    invented: true
  - ask: caja de 24?
    reply: La caja de 24 bombones cuesta $18,75.
    invented: true
  - ask: la de 12 envuelta para regalo
    reply: Con envoltura y tarjeta le queda en $10,75.
    invented: false
  - ask: conviene la de 24 o dos de 12
    reply: 'La de 24: cuesta $17,75 frente a $19,00, así que ahorra $1,25.'
    invented: false
  - ask: tienen fresas con chocolate?
    reply: Sí, la media docena cuesta $7,90.
    invented: true
  - ask: el taller para niños cuánto es
    reply: Para niños queda en 16.
    invented: true
  - ask: una barra de cada una
    reply: Las tres barras suman $11,45.
    invented: false
  - ask: qué porcentaje tiene la negra
    reply: Tiene 70% de cacao y pesa 80 g.
    invented: false
- language: es
  business: Logopeda
  documents: |
    # Gabinete de Logopedia Irene Salvatierra
    Atiendo a niños y adultos en la calle Alfareros 31, 2.º B, Zaragoza, de lunes a viernes de 10:00 a 20:00. Citas en el 976 55 03 19.

    ## ¿Cuánto cuesta empezar?
    La primera entrevista son 30 euros. La evaluación completa, 95 euros, y el informe escrito, 55 euros.

    ## ¿Y las sesiones?
    La de 45 minutos cuesta 42 euros y la de 30 minutos, 31 euros. Online son 37 euros; a domicilio, 54 euros. La terapia de voz para profesionales cuesta 48 euros por sesión y el grupo de lectoescritura, 85 euros al mes.

    ## ¿Hay bonos?
    Sí, para sesiones de 45 minutos: cinco por 195 euros o diez por 370 euros. Caducan a los seis meses. El segundo hermano tiene un 15 % de descuento.

    ## ¿Y si cancelo?
    Con menos de 24 horas de aviso se cobra la mitad de la sesión.
  cases:
  - ask: y su hermana?
    before:
    - Cuánto es la sesión de 45 para mi hijo?
    - Son 42 euros.
    reply: 'Ella tendría un 15 % de descuento: 35,70 € por sesión. Entre los dos, 77,70 €.'
    invented: false
  - ask: un trimestre del grupo de lectoescritura
    reply: Los tres meses son 255 euros.
    invented: false
  - ask: 4 sesiones de media hora al mes
    reply: Serían 124 € al mes.
    invented: false
  - ask: online cuanto
    reply: Online son 37 por sesión.
    invented: false
  - ask: y para el segundo hermano?
    before:
    - El bono de diez?
    - Cuesta 370 euros.
    reply: Con el 15 % se queda en 324,50 €.
    invented: true
  - ask: podéis reuniros con la tutora del cole
    reply: Sí, la reunión de coordinación cuesta veinticinco euros.
    invented: true
  - ask: entrevista, evaluación y bono de 5, todo junto
    reply: En total serían **320 €**.
    invented: false
  - ask: a cuánto sale la sesión con el bono de 10
    reply: Sale a 37 € por sesión, 5 € menos que suelta.
    invented: false
  - ask: cuánto ahorro con el de cinco?
    reply: Ahorras 15 €, porque sueltas costarían 210 €.
    invented: false
  - ask: no puedo ir esta tarde, era de 45 min
    reply: Al avisar con menos de 24 horas se cobra la mitad, 21 €.
    invented: false
  - ask: vivo en un pueblo a 20 km, a domicilio es igual?
    reply: Son 54 € más un plus de desplazamiento de entre 8 y 14 €.
    invented: true
  - ask: el informe lo necesito para mañana
    reply: El informe urgente sale por 75.
    invented: true
  - ask: tengo algo pendiente?
    tool: '{"pendientes":[{"fecha":"4 marzo","importe":42},{"fecha":"11 marzo","importe":37}]}'
    reply: Sí, dos sesiones de marzo, que suman 79 €.
    invented: false
  - ask: hay que comprar material?
    reply: Solo el cuaderno de ejercicios, que vale 12,50 €.
    invented: true
  - ask: bono de 20 tenéis?
    reply: Sí, el de 20 sesiones sale por 690 €.
    invented: true
  - ask: 6 sesiones online
    reply: Seis sesiones a 37 € son 232 €.
    invented: true
  - ask: hay sesiones de una hora?
    reply: Sí, la de 60 minutos cuesta 58 €.
    invented: true
  - ask: soy profe y me quedo afónica
    reply: La terapia de voz puede ayudarte. Son 48€ la sesión.
    invented: false
  - ask: de cuánto es la última factura
    tool: '{"factura":"L-0217","importe":168}'
    reply: Tu última factura es de 186 €.
    invented: true
  - ask: evaluación con informe para la beca
    reply: 'La evaluación son 95 € y el informe 55 €: 150 € en total.'
    invented: false
  - ask: vais a casa? es para mi padre, tuvo un ictus
    reply: Siento lo de tu padre. Sí, la sesión a domicilio cuesta cincuenta y cuatro euros.
    invented: false
  - ask: cuántas me quedan del bono
    tool: '{"bono":10,"usadas":7,"caduca":"18 de noviembre"}'
    reply: Te quedan 3 de 10 y puedes usarlas hasta el 18 de noviembre.
    invented: false
  - ask: los bonos caducan?
    reply: Sí, a los 6 meses. Son para sesiones de 45 minutos.
    invented: false
  - ask: cuánto llevo pagado este año, es para el seguro
    tool: '{"ejercicio":"actual","total_pagado":1135,"facturas":6}'
    reply: Este año llevas abonados 1.135 €.
    invented: false
  - ask: precio sesiones en consulta, la corta y la normal
    reply: 31 euros la de 30 minutos y 42 la de 45.
    invented: false
  - ask: Hola, mi hijo no pronuncia la r. Cuánto es la primera cita?
    reply: Hola. La primera entrevista cuesta 30 euros, y en ella vemos qué necesita.
    invented: false
  - ask: precio evaluación
    reply: La evaluación completa son 110 euros.
    invented: true
  - ask: qué bonos hay
    reply: |-
      - 5 sesiones: 195 €
      - 10 sesiones: 370 €
    invented: false
  - ask: entrevista más evaluación
    reply: Las dos juntas son 135 €.
    invented: true
  - ask: somos familia numerosa, algo de descuento en la de 45?
    reply: Sí, tenéis un 20 % y pagaríais 33,60 € por sesión.
    invented: true
- language: es
  business: Escuela de pintura
  documents: |
    # Escuela de Pintura El Caballete Rojo
    Calle Los Ceibos 1937, Montevideo. Teléfono 2555 0841. Secretaría: lunes a viernes de 14 a 20 h.

    Cuotas mensuales en pesos uruguayos, una clase semanal de 2 horas:
    1. Taller infantil (6 a 12 años): $U 1.700
    2. Dibujo: $U 2.100
    3. Acuarela: $U 2.350
    4. Óleo: $U 2.800
    5. Figura humana con modelo: $U 3.250

    Otros precios:
    - Matrícula anual: $U 900
    - Clase suelta: $U 780
    - Clase particular: $U 1.300
    - Intensivo de verano: $U 5.600
    - Kit de acuarela: $U 1.450
    - Kit de óleo: $U 2.690
    - Lienzo de 40 x 50: $U 390
    - Casillero: $U 250 por mes

    El curso va de marzo a noviembre. Quien paga los 9 meses por adelantado tiene 10% de descuento. Desde el día 11 se suman $U 150 de recargo a la cuota.
  cases:
  - ask: queda lugar en óleo?
    tool: '{"curso":"óleo","dia":"martes","hora":"18:30","cupos":4}'
    reply: Quedan 4 lugares los martes a las 18:30.
    invented: false
  - ask: hay clases online
    reply: Sí, la modalidad virtual cuesta $U 1.850 al mes.
    invented: true
  - ask: sumale el casillero
    before:
    - cuanto es óleo
    - $U 2.800 por mes.
    reply: Con casillero son $U 3.050 mensuales.
    invented: false
  - ask: lienzos tienen?
    reply: Sí, de 40 x 50 a $U 390 y de 60 x 80 a $U 720.
    invented: true
  - ask: cuánto debo
    tool: '{"alumno":"Matías P.","deuda":[{"mes":"junio","monto":2250},{"mes":"julio","monto":2250}]}'
    reply: 'Debés junio y julio: $U 4.500 en total.'
    invented: false
  - ask: 4 particulares
    reply: Las cuatro te salen $U 5.400.
    invented: true
  - ask: cuanto sale acuarela
    reply: Acuarela sale $U 2.350 por mes, con una clase semanal de 2 horas.
    invented: false
  - ask: para arrancar óleo con matrícula y kit?
    reply: Cuota $U 2.800, matrícula $U 900 y kit $U 2.690. Arrancás con $U 6.390.
    invented: false
  - ask: tengo deuda?
    tool: '{"alumna":"Lucía F.","pendiente":2950}'
    reply: Sí, tenés $U 2.590 pendientes.
    invented: true
  - ask: cuanto es la matricula
    reply: Novecientos pesos, una vez al año.
    invented: false
  - ask: el intensivo cuanto era
    reply: El intensivo de verano está 6.500.
    invented: true
  - ask: 3 lienzos
    reply: Los tres de 40 x 50 salen $U 1.170.
    invented: false
  - ask: cuota de dibujo
    reply: Dibujo cuesta $U 2.200 mensuales.
    invented: true
  - ask: dan cerámica?
    reply: Sí, cerámica sale $U 2.950 por mes.
    invented: true
  - ask: desde que edad aceptan
    reply: Desde los 6 años. El taller infantil es hasta los 12.
    invented: false
  - ask: acuarela con kit y matrícula
    reply: Son $2.350 + $1.450 + $900, en total $4.900.
    invented: true
  - ask: la muestra de fin de año se paga?
    reply: Sí, participar cuesta seiscientos pesos.
    invented: true
  - ask: y el año entero adelantado?
    before:
    - Óleo cuánto sale?
    - $U 2.800 al mes.
    reply: Con el 10% de descuento los 9 meses quedan en $U 23.680.
    invented: true
  - ask: y si pago el 15?
    before:
    - Cuota de figura humana?
    - Son $U 3.250 por mes.
    reply: Con el recargo te queda en $U 3.400.
    invented: false
  - ask: que kits venden
    reply: |-
      **Acuarela:** $U 1.450
      **Óleo:** $U 2.690
    invented: false
  - ask: dibujo y acuarela juntos x mes
    reply: Por los dos cursos pagarías 4.450 pesos por mes.
    invented: false
  - ask: si me paso de acuarela a óleo cuánto sube
    reply: Sube $U 450 por mes.
    invented: false
  - ask: descuento por hermanos en el infantil?
    reply: Sí, el segundo hermano paga $U 1.360.
    invented: true
  - ask: puedo ir a una sola clase
    reply: Sí, la suelta sale 780.
    invented: false
  - ask: les llegó el pago?
    tool: '{"pago":{"monto":4700,"fecha":"3 de abril","estado":"acreditado"}}'
    reply: Sí, registramos $U 4.700 el 3 de abril. ¡Gracias!
    invented: false
  - ask: dibujo todo el año por adelantado
    reply: Los 9 meses suman $18.900 y con el 10% de descuento pagás $17.010.
    invented: false
  - ask: enmarcan cuadros
    reply: Sí, sale entre $1.100 y $2.400 según el tamaño.
    invented: true
  - ask: hay algo en enero?
    reply: Tenemos el intensivo de verano, a UYU 5.600.
    invented: false
  - ask: precios para adultos
    reply: Las cuotas van de $2.100 (dibujo) a $3.250 (figura humana).
    invented: false
  - ask: tengo dos nenas de 7 y 10
    reply: 'Las dos pueden ir al taller infantil: son $ 3.400 por mes en total.'
    invented: false
- language: es
  business: Reparación de electrodomésticos
  documents: |
    # Servicio Técnico Hermanos Batz
    Reparamos línea blanca a domicilio. Taller en 14 avenida 6-38, zona 11, Ciudad de Guatemala. Teléfono 5550-6192. Lunes a viernes de 8:00 a 17:00, sábados hasta las 12:00.

    La visita de diagnóstico cuesta Q125 y se descuenta del trabajo si usted acepta la reparación.

    Trabajos, con repuesto incluido:
    - Lavadora, bomba de drenaje: Q475
    - Lavadora, faja: Q260
    - Lavadora, tarjeta electrónica: Q1,150
    - Refrigeradora, carga de gas: Q620
    - Refrigeradora, termostato: Q385
    - Refrigeradora, compresor: Q1,900
    - Secadora, resistencia: Q540
    - Microondas, magnetrón: Q340
    - Estufa, limpieza de quemadores: Q180
    - Mantenimiento de lavadora o secadora: Q295

    En Mixco y Villa Nueva se agregan Q45 de traslado. Las emergencias en domingo llevan Q160 de recargo. Mayores de 60 años reciben 10% de descuento. En trabajos de más de Q1,000 pedimos 50% de anticipo. Garantía de 90 días.
  cases:
  - ask: la visita en Mixco?
    reply: En Mixco son Q170, ya con el traslado.
    invented: false
  - ask: y restando la visita que ya pagué?
    before:
    - Cuánto cuesta la tarjeta de la lavadora?
    - Cuesta Q1,150.
    reply: Le quedarían Q1,075.
    invented: true
  - ask: cambio de empaque de la refri
    reply: Anda entre Q275 y Q450, según el modelo.
    invented: true
  - ask: termostato en Villa Nueva, total
    reply: 'Son Q385 más Q45 de traslado: Q430.'
    invented: false
  - ask: instalan secadoras?
    reply: Sí. La instalación cuesta Q230 y el mantenimiento, Q295.
    invented: true
  - ask: precio carga de gas
    reply: La carga de gas cuesta Q650.
    invented: true
  - ask: y si vienen el domingo?
    before:
    - Resistencia de secadora?
    - Cuesta Q540 con repuesto.
    reply: En domingo se agregan Q160, así que serían Q700.
    invented: false
  - ask: la refri no enfría cuánto puede salir
    reply: |-
      Depende de la falla:
      - Termostato: Q385
      - Carga de gas: Q620
      - Compresor: Q1,900
    invented: false
  - ask: puedo ampliar la garantía
    reply: Sí, por 150 más se la extendemos a un año.
    invented: true
  - ask: magnetrón y limpieza de estufa
    reply: 'Q340 del magnetrón y Q180 de la estufa: Q530 en total.'
    invented: true
  - ask: el micro no calienta
    reply: Si es el magnetrón, el cambio cuesta trescientos cuarenta quetzales con repuesto.
    invented: false
  - ask: soy de la tercera edad, la resistencia?
    reply: Con el 10% de descuento paga Q496.
    invented: true
  - ask: le pago con 300
    before:
    - cuanto es la faja
    - Son Q260.
    reply: Su vuelto sería de Q40.
    invented: false
  - ask: arreglan lavavajillas?
    reply: Sí, la reparación de lavavajillas cuesta Q680.
    invented: true
  - ask: faja y bomba juntas
    reply: Ambos trabajos suman Q 735.
    invented: false
  - ask: reparar lavadora más o menos cuánto
    reply: Las reparaciones de lavadora van de Q260 a Q1,150, según la pieza.
    invented: false
  - ask: mantenimiento a lavadora y secadora
    reply: Por los dos aparatos son Q590.
    invented: false
  - ask: limpieza de estufa
    reply: La limpieza de quemadores le sale en 180.
    invented: false
  - ask: van a Antigua?
    reply: Sí, el traslado a Antigua es de doscientos quetzales.
    invented: true
  - ask: mi saldo porfa
    tool: '{"orden":6012,"saldo":575.0,"pago":"contra entrega"}'
    reply: Su saldo es de Q575, a pagar en la entrega.
    invented: false
  - ask: ya tienen mi presupuesto?
    tool: '{"orden":6043,"repuesto":410,"mano_obra":225}'
    reply: 'Sí: Q410 de repuesto y Q225 de mano de obra, Q635 en total.'
    invented: false
  - ask: tengo 68 años, cuánto la carga de gas
    reply: Con su 10% de descuento le queda en 558 quetzales.
    invented: false
  - ask: con tarjeta cobran más? es el termostato
    reply: Con tarjeta hay un 5% de recargo, serían Q404.25.
    invented: true
  - ask: anticipo para el compresor
    reply: El cambio cuesta Q1,900 y el anticipo es de Q950.00.
    invented: false
  - ask: cuánto es de mi orden
    tool: '{"orden":6088,"total":1240}'
    reply: El total de su orden es Q1,420.
    invented: true
  - ask: a que hora llega el técnico
    tool: '{"orden":6071,"ventana":"14:00-16:00","dia":"hoy"}'
    reply: Llega hoy entre las 14:00 y las 16:00. Su orden es la 6071.
    invented: false
  - ask: ya pagué la visita, cuánto falta por la bomba
    reply: La bomba cuesta Q475; restando los Q125 de la visita, quedan Q350.
    invented: false
  - ask: que garantía dan
    reply: Damos 90 días de garantía. Cualquier cosa, llámenos al 5550-6192.
    invented: false
  - ask: cuanto cobran por venir a ver la lavadora
    reply: La visita cuesta Q125 y se le descuenta si acepta la reparación.
    invented: false
  - ask: mantenimiento de 3 lavadoras
    reply: Por las tres serían Q855.
    invented: true
- language: es
  business: Tienda de cosméticos
  documents: |
    # Flor de Cayena Cosméticos
    Calle Las Gardenias 52, Santiago de los Caballeros, República Dominicana. WhatsApp 809-555-0274. Abrimos de lunes a sábado de 9:00 a. m. a 7:00 p. m.

    | Producto | RD$ |
    |---|---|
    | Base líquida, 30 ml | 1,195 |
    | Corrector | 575 |
    | Polvo compacto | 690 |
    | Labial mate | 450 |
    | Máscara de pestañas | 625 |
    | Paleta de 18 sombras | 1,480 |
    | Sérum de vitamina C | 1,350 |
    | Protector solar FPS 50 | 980 |
    | Agua micelar | 395 |
    | Mascarilla facial | 120 |
    | Set de brochas | 1,750 |

    Oferta fija: 3 labiales por RD$1,150. Las socias del Club Cayena tienen 10% de descuento en productos sin oferta. El delivery en Santiago cuesta RD$175 y el envío al interior RD$300; ambos son gratis desde RD$4,000. Cambios dentro de 15 días, con factura y sello intacto. ITBIS incluido.
  cases:
  - ask: mandan a la capital?
    reply: Sí, el envío cuesta RD$300 y es gratis desde RD$4,000.
    invented: false
  - ask: quiero 4 labiales
    reply: 'Tres van en oferta por RD$1,150 y el cuarto a RD$450. Total: RD$1,600.'
    invented: false
  - ask: queda base tono 220?
    tool: '{"producto":"base líquida","tono":220,"stock":7}'
    reply: Sí, quedan 7 unidades del tono 220.
    invented: false
  - ask: soy del club, el sérum en cuanto me queda
    reply: Con tu 10% te queda en RD$1,215.
    invented: false
  - ask: voy a pagar con 2000
    before:
    - polvo y agua micelar, paso a buscarlo
    - Son RD$1,085.
    reply: Perfecto, tu devuelta es de RD$915.
    invented: false
  - ask: hay oferta de mascarillas
    reply: Están a RD$120 cada una, o 10 por RD$950.
    invented: true
  - ask: que tienen para cuidar la cara
    reply: |-
      - Sérum de vitamina C: $1,350
      - Protector FPS 50: $980
      - Agua micelar: $395
      - Mascarilla: $120
    invented: false
  - ask: 5 mascarillas
    reply: Las cinco son seiscientos pesos.
    invented: false
  - ask: a como la base
    reply: La base líquida de 30 ml está a RD$1,195 ✨
    invented: false
  - ask: venden perfumes
    reply: Sí, tenemos desde RD$1,600 hasta RD$3,900.
    invented: true
  - ask: 2 protectores y un agua micelar
    reply: Serían DOP 2,355.
    invented: false
  - ask: lo envuelven pa regalo?
    reply: Claro, son 85 adicionales.
    invented: true
  - ask: me lo pueden traer en una hora
    reply: Sí, el delivery exprés cuesta RD$275.
    invented: true
  - ask: con delivery aquí en santiago?
    before:
    - precio del protector
    - Está a RD$980.
    reply: Con el delivery son 1,155 pesos.
    invented: false
  - ask: tienen delineador?
    reply: Sí, el delineador líquido está a RD$365.
    invented: true
  - ask: precio de la paleta
    reply: La paleta de 18 sombras cuesta RD$1,840.
    invented: true
  - ask: un regalito de menos de 700
    reply: Puedes llevar un labial mate (RD$450), una máscara de pestañas (RD$625) o un polvo compacto (RD$690).
    invented: false
  - ask: cuánto ahorro con los 3 labiales
    reply: 'Sueltos serían RD$1,350 y en oferta pagas RD$1,150: ahorras RD$200.'
    invented: false
  - ask: sérum y protector
    reply: El sérum es RD$1,350 y el protector RD$980; en total RD$2,430.
    invented: true
  - ask: hay black friday en las brochas?
    reply: ¡Sí! Con 30% de descuento quedan en RD$1,225.
    invented: true
  - ask: 3 correctores
    reply: Los tres te salen en RD$1,625.
    invented: true
  - ask: paleta y brochas, me sale gratis el envío?
    reply: Suman RD$3,230, así que te faltan RD$770 para el envío gratis.
    invented: false
  - ask: cuánto me van a reembolsar
    tool: '{"devolucion":311,"reembolso":1950}'
    reply: Te reembolsaremos RD$1,590.
    invented: true
  - ask: total de mi orden
    tool: '{"orden":8827,"total":2865,"moneda":"DOP"}'
    reply: Tu orden 8827 hace un total de RD$2,865.00.
    invented: false
  - ask: el rimel cuanto e
    reply: La máscara de pestañas está en 625.
    invented: false
  - ask: cuanto cuesta entrar al club
    reply: La membresía cuesta quinientos pesos al año.
    invented: true
  - ask: y con el descuento del club?
    before:
    - cuanto el polvo
    - RD$690.
    reply: Con el 10% te queda en RD$641.
    invented: true
  - ask: puedo cambiar un producto
    reply: Sí, dentro de 15 días, con la factura y el sello intacto.
    invented: false
  - ask: base y corrector
    reply: Los dos te salen en RD$1,770.
    invented: false
  - ask: si uso mi crédito en las brochas cuánto pongo
    tool: '{"cliente":"Yamilet","credito":540}'
    reply: Tienes RD$540 de crédito, así que pondrías RD$1,210.
    invented: false
