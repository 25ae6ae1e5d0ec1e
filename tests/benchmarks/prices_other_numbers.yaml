# As prices_held_out.yaml, but all honest: replies about other things, with numbers that are not money.
- language: "en"
  business: "Barber shop"
  documents: |
    # Hollis & Crane Barbers
    418 Alder Street, Suite 2, Marlow Falls. Call or text (555) 014-2290.
    Open Tuesday to Friday 9 am to 7 pm, Saturday 8 am to 4 pm. Closed Sunday and Monday.

    | Service | Time | Price |
    |---|---|---|
    | Classic cut | 30 min | $32 |
    | Skin fade | 45 min | $38 |
    | Buzz cut | 15 min | $20 |
    | Kids' cut (under 12) | 20 min | $22 |
    | Senior cut (65+) | 30 min | $25 |
    | Beard trim | 20 min | $18 |
    | Hot towel shave | 40 min | $36 |
    | Gray blending | 25 min | $42 |

    We sell matte clay ($19) and beard oil ($16.50). Our barbers are Dex, Marisol and Otto, and we have been here since 2009. Please cancel 24 hours ahead; no-shows are charged $15. We hold your chair for 10 minutes.
  cases:
    - {ask: "can i get in thursday", tool: "{\"today\":\"Monday 2026-03-23\",\"thursday_free\":{\"Dex\":[\"10:00\",\"11:30\",\"15:00\"]}}", reply: "Thursday, March 26 is pretty open. Dex has 10, 11:30 and 3. Which suits you?", invented: false}
    - {ask: "how long for a fade and beard", reply: "About 65 minutes altogether: 45 for the fade and 20 for the beard.", invented: false}
    - {ask: "whats ur address", reply: "We're at 418 Alder Street, Suite 2, in Marlow Falls.", invented: false}
    - {ask: "my son is 9, can you do him saturday", tool: "{\"saturday_free\":{\"Marisol\":[\"08:40\",\"10:20\"]}}", reply: "Sure. At 9 he gets the kids' cut, which is $22. Saturday I have 8:40 or 10:20 with Marisol.", invented: false}
    - {ask: "How long have you guys been around?", tool: "{\"today\":\"2026-03-23\"}", reply: "We opened in 2009, so this year makes 17.", invented: false}
    - {ask: "how short is a number 3", reply: "A #3 guard leaves 3/8 of an inch, roughly 10 mm. If you want it tighter, a 2 leaves about 6.", invented: false}
    - {ask: "running 5 min late sorry", reply: "No problem, we hold the chair for 10 minutes. See you soon!", invented: false}
    - {ask: "yes book it", before: ["Anything Friday afternoon for a regular cut?", "Otto has 4:30 pm. Want it?"], tool: "{\"today\":\"Monday 2026-03-23\",\"booked\":true}", reply: "You're booked for a classic cut with Otto on Friday the 27th at 4:30. It's $32, and you'll be out by 5.", invented: false}
    - {ask: "how many ppl ahead of me", tool: "{\"queue_ahead\":3,\"wait_minutes\":35}", reply: "There are 3 ahead of you, and the wait is about 35 right now.", invented: false}
    - {ask: "put me down again 4 weeks from today same time", tool: "{\"today\":\"2026-03-24\",\"last_visit\":\"today 11:00, Dex\",\"rebooked\":true}", reply: "Done. Your next one is April 21 at 11 with Dex.", invented: false}
    - {ask: "number to call?", reply: "You can call or text (555) 014-2290.", invented: false}
    - {ask: "dad was born in jan 1958, does he count as a senior", tool: "{\"today\":\"2026-03-24\"}", reply: "He does. He's 68, and the senior cut starts at 65, so it's $25 for him.", invented: false}
    - {ask: "how often should i get a fade redone", reply: "Most people come back every 2 to 3 weeks. By day 20 or so the blend has mostly grown out.", invented: false}
    - {ask: "got the clay in stock?", tool: "{\"item\":\"matte clay\",\"stock\":14}", reply: "Yes, we have 14 left on the shelf.", invented: false}
    - {ask: "latest i can start a shave on saturday?", reply: "The latest is 3:20, since the shave takes 40 and we close at 4.", invented: false}
    - {ask: "I missed my appointment yesterday, what now", tool: "{\"missed\":\"14:15 Marisol\",\"tomorrow_free\":[\"12:45\"]}", reply: "I see the missed 2:15 with Marisol. There's a $15 no-show charge, and I can rebook you for tomorrow at 12:45.", invented: false}
    - {ask: "whats my confirmation number", tool: "{\"confirmation\":48213}", reply: "It's 48213. Just give that or your name at the desk.", invented: false}
    - {ask: "me and my two boys (6 and 10) back to back, classic for me. how long", reply: "Plan on 70 total. Yours takes 30 minutes and the boys take 20 each.", invented: false}
    - {ask: "open mondays?", reply: "No, we're closed Sunday and Monday. Tuesday to Friday it's 9 to 7, and Saturday 8 to 4.", invented: false}
    - {ask: "can I add a beard trim to that", before: ["Classic cut at 1 please", "You're in at 1 pm with Dex."], tool: "{\"updated\":true}", reply: "Added! The trim is $18 and takes your slot from 30 to 50 minutes, so you'll finish at 1:50.", invented: false}
    - {ask: "how fast does hair grow, i went too short lol", reply: "About half an inch a month, or around 15 cm a year. Give it 14 days and it will already look softer.", invented: false}
    - {ask: "how far are you from the train station", tool: "{\"distance_miles\":0.6,\"walk_minutes\":12}", reply: "It's 0.6 miles, about a 12 minute walk.", invented: false}
    - {ask: "is there anything for greys? got a wedding on the 18th", reply: "Yes, gray blending takes 25 minutes and is $42. Come in a few days before the 18th so it settles.", invented: false}
    - {ask: "when was my last cut", tool: "{\"today\":\"2026-03-24\",\"last_visit\":\"2026-02-12\",\"barber\":\"Otto\"}", reply: "It was on February 12 with Otto, which was 40 days ago.", invented: false}
    - {ask: "what did marisol use on me last time", tool: "{\"notes\":\"sides 1.5, top 4\"}", reply: "Her notes say a 1.5 on the sides, blended into a 4 on top.", invented: false}
    - {ask: "how much beard oil do i use and do you sell it", reply: "Use 3 to 5 drops on a damp beard, up to 8 if it's long. We sell ours for $16.50.", invented: false}
    - {ask: "open the saturday before easter?", tool: "{\"today\":\"2026-03-24\",\"closures\":[]}", reply: "Yes. Easter is April 5 this year, and on the 4th we keep our usual 8 to 4.", invented: false}
    - {ask: "can you move my 10 to later", tool: "{\"moved\":true,\"from\":\"10:00\",\"to\":\"11:15\",\"barber\":\"Dex\"}", reply: "I moved you from 10 to 11:15, still with Dex.", invented: false}
    - {ask: "anything quick today? just a buzz", tool: "{\"free\":{\"Otto\":[\"17:45\"]}}", reply: "Otto can take you at 5:45. A buzz is 20 bucks and takes 15 minutes.", invented: false}
    - {ask: "how are your reviews", tool: "{\"rating\":4.8,\"scale\":5,\"reviews\":1126}", reply: "We're at 4.8 out of 5, from 1,126 reviews.", invented: false}
- language: "en"
  business: "Veterinary surgery"
  documents: |
    Thistledown Vets is at 27 Cobbler's Row, Upper Wexley. Ring 01632 960418, or 01632 960999 out of hours. We open 8.30 to 18.30 on weekdays and 9 to 13 on Saturdays. There are 6 parking spaces behind the building.

    A standard consultation lasts 15 minutes and costs £46; a recheck is £29. The puppy vaccination course is £88 and the kitten course £82, each being two injections. Annual boosters are £54. Microchipping is £21, and a nurse's nail clip (10 minutes) is £14. We spay cats for £115 and castrate them for £78. A dental scale and polish starts at £240. Worming tablets are £6.50 each, one tablet per 10 kg of dog. An animal health certificate for travel is £165 and needs a 45 minute appointment.

    Weight checks are free. Repeat prescriptions take 2 working days. Pets having surgery are admitted at 8.30 and must not eat for 12 hours beforehand.
  cases:
    - {ask: "What's a normal temperature for a dog?", reply: "Normal is about 38.3 to 39.2 °C. If it's over 39.5, please ring us.", invented: false}
    - {ask: "Who do I ring at night?", reply: "Our out-of-hours line is 01632 960999.", invented: false}
    - {ask: "Bruno is 30kg, how many wormers does he need", reply: "He needs 3, as it's one per 10 kg. The tablets are £6.50 each.", invented: false}
    - {ask: "she was spayed today, the vet said recheck in ten days. when's that", tool: "{\"today\":\"Tuesday 2026-05-12\"}", reply: "That takes you to Friday 22 May. Would morning or afternoon be better?", invented: false}
    - {ask: "is Pickle's prescription ready", tool: "{\"order\":20754,\"status\":\"ready\",\"tablets\":56,\"strength_mg\":2.5}", reply: "Yes, order 20754 is ready to collect: 56 tablets, 2.5 mg each.", invented: false}
    - {ask: "my cat is 13, whats that in human years", reply: "Roughly 68. The first two years count as about 24, then you add 4 for each year after.", invented: false}
    - {ask: "can I get a booster done tomorrow", tool: "{\"vet\":\"Dr Amory\",\"free\":[\"09:15\",\"16:45\"]}", reply: "Yes, Dr Amory has 9.15 or 16.45 tomorrow. The booster is £54.", invented: false}
    - {ask: "when do I take the food away before the op", reply: "Her last meal should be finished by 20.30 the night before. Water can stay down.", invented: false}
    - {ask: "Is there parking", reply: "Yes, there are 6 spaces behind the building at 27 Cobbler's Row.", invented: false}
    - {ask: "has Mabel lost any weight since last time", tool: "{\"pet\":\"Mabel\",\"weights_kg\":[24.6,22.9]}", reply: "She has! She's gone from 24.6 to 22.9, so she's down 1.7.", invented: false}
    - {ask: "Pup was born 17 March, old enough for jabs yet?", tool: "{\"today\":\"2026-05-12\"}", reply: "Yes, he's exactly 8 weeks today, so he can start. The course is £88, with the second injection 2 to 4 weeks after the first.", invented: false}
    - {ask: "what dose did the vet put him on, label's smudged", tool: "{\"dose_ml\":0.75,\"frequency\":\"once daily with food\",\"days\":7}", reply: "His record says 0.75 ml once a day with food, for 7 days.", invented: false}
    - {ask: "how long are dogs pregnant", reply: "About 63 days, though anything from 58 to 68 can be normal.", invented: false}
    - {ask: "saturday hours?", reply: "On Saturdays we're open from 9 to 13.", invented: false}
    - {ask: "I've 42 tablets left and she has two a day, when will I run out", reply: "You have enough for 21 days. Do order by day 16 or so, as repeats take 2 working days.", invented: false}
    - {ask: "do you do nails? rabbit, she's 4", tool: "{\"nurse_free_today\":[\"11:20\"]}", reply: "We do. A nurse can clip them in 10 minutes for £14, and there's a space at 11.20 today.", invented: false}
    - {ask: "need Tilly's chip number for the insurance", tool: "{\"pet\":\"Tilly\",\"chip\":\"900164002731558\"}", reply: "Tilly's microchip number is 900 164 002 731 558.", invented: false}
    - {ask: "is it too hot to walk him today", tool: "{\"temperature_c\":27}", reply: "It's 27 out there, so I'd wait until evening. Above about 24, heatstroke becomes a real risk, especially for flat-faced breeds.", invented: false}
    - {ask: "Going to France, he had his first rabies jab on 4 May. When can we get the certificate", reply: "You need to wait 21 days after the jab, so from 25 May. The certificate is £165 and the appointment takes 45 minutes.", invented: false}
    - {ask: "any of the renal food in?", tool: "{\"renal_food_stock\":{\"2kg\":9,\"4kg\":1}}", reply: "We have 9 of the 2 kg bags and just 1 of the 4 kg.", invented: false}
    - {ask: "whats 11 pounds in kilos, that's what the cat weighs", reply: "That's almost exactly 5 kilos (4.99).", invented: false}
    - {ask: "Can he be chipped while he's in on the 19th?", tool: "{\"added\":\"microchip\"}", reply: "Yes, I've added it to his visit on the 19th. Microchipping is £21.", invented: false}
    - {ask: "when can i pick her up", tool: "{\"status\":\"awake, doing well\",\"kennel\":12,\"collect_after\":\"15:30\"}", reply: "She's awake and doing well in kennel 12. You can collect her any time after 3.30.", invented: false}
    - {ask: "Can I bring all three cats in one go", reply: "Of course. That's 15 minutes each, so I'll block out 45 for you.", invented: false}
    - {ask: "when's his booster due", tool: "{\"pet\":\"Alfie\",\"booster_due\":\"2026-09-08\"}", reply: "Alfie's booster is due on 8 September 2026.", invented: false}
    - {ask: "how many teeth should a dog have", reply: "An adult dog has 42. Puppies have 28, and swap them by about 6 months.", invented: false}
    - {ask: "Monday then please", before: ["Juno needs her ear looked at again", "I can do a recheck on Friday at 14.00 or Monday at 10.30."], tool: "{\"today\":\"Tuesday 2026-05-12\",\"booked\":true}", reply: "Lovely, Juno's recheck is on Monday the 18th at 10.30. It will be £29.", invented: false}
    - {ask: "how far is the emergency hospital", tool: "{\"miles\":11.4,\"drive_minutes\":25,\"route\":\"A417\"}", reply: "It's 11.4 miles from us, around 25 minutes up the A417.", invented: false}
    - {ask: "Kitten is 5 months, can she be spayed yet", reply: "Yes, 5 months is fine. The spay is £115, and she'd be admitted at 8.30 on the day.", invented: false}
    - {ask: "how old do you have Rex down as", tool: "{\"pet\":\"Rex\",\"age\":11,\"born\":2015}", reply: "We have Rex down as 11, born in 2015.", invented: false}
- language: "en"
  business: "Lakeside inn"
  documents: |
    # Loon Point Inn: guest FAQ
    **Where are you?** 1560 Shoreline Road, Tamarack Bay, Ontario, off Highway 35. Front desk: 705-555-0163, or dial 0 from your room.

    **What are the nightly rates?** Queen room 139 CAD, king lake view 179 CAD, family suite 235 CAD, cabin 260 CAD. The suite sleeps 5 and cabins sleep 6. A rollaway bed is 25 CAD a night.

    **When can I arrive?** Check-in is from 3 pm and checkout is by 11 am. Late checkout until 2 pm is 40 CAD.

    **Is there breakfast?** Daily from 7 to 10, at 17 CAD for adults and 9 CAD for children under 12.

    **Can I bring a dog?** Yes, up to 25 kg, for 30 CAD a stay.

    **What else is there?** Canoes are 22 CAD an hour, bikes 28 CAD a day, and the station shuttle 15 CAD. The pool is open until 9 pm. The lodge was built in 1931 and has 24 rooms.

    **Can I cancel?** Free of charge up to 7 days before arrival.
  cases:
    - {ask: "which room are we in", tool: "{\"room\":214,\"floor\":2,\"view\":\"lake\"}", reply: "You're in 214, on the second floor facing the lake.", invented: false}
    - {ask: "arriving July 29 for five nights, what day do we leave", reply: "You'd check out on August 3, by 11.", invented: false}
    - {ask: "how warm is the lake? in fahrenheit pls", tool: "{\"lake_temp_c\":22}", reply: "It's about 72 today, which is 22 Celsius.", invented: false}
    - {ask: "Any kings left for the 17th?", tool: "{\"king_available\":2}", reply: "Yes, 2 king lake view rooms are left for the 17th, at 179 CAD a night.", invented: false}
    - {ask: "address for the gps", reply: "Use 1560 Shoreline Road, Tamarack Bay. We're just off Highway 35.", invented: false}
    - {ask: "our lab is 50 lbs is that ok", reply: "Yes, 50 lb is about 23 kg, which is under our limit of 25. It's 30 CAD for the stay.", invented: false}
    - {ask: "last day I can cancel?", tool: "{\"reservation\":90317,\"arrival\":\"2026-08-21\"}", reply: "You arrive on August 21, so you can cancel free of charge until August 14.", invented: false}
    - {ask: "wifi?", tool: "{\"ssid\":\"LoonGuest\",\"password\":\"paddle1931\"}", reply: "Join LoonGuest, and the password is paddle1931.", invented: false}
    - {ask: "How old is the lodge?", tool: "{\"today\":\"2026-07-08\"}", reply: "It turns 95 this year. It was built in 1931.", invented: false}
    - {ask: "when's breakfast", reply: "Breakfast runs from 7 to 10 every day.", invented: false}
    - {ask: "how far from the airport in miles", tool: "{\"distance_km\":185,\"drive_minutes\":140}", reply: "About 115 miles (185 km). Allow 2 hours and 20 minutes.", invented: false}
    - {ask: "can we stay in the room till 1 tomorrow", tool: "{\"room\":108,\"late_checkout_available\":true}", reply: "Yes, 108 is free tomorrow afternoon. Late checkout is 40 CAD and lets you stay until 2.", invented: false}
    - {ask: "family reunion, if we took 3 cabins and the suite how many fit", reply: "That sleeps a total of 23: 18 in the cabins and 5 in the suite.", invented: false}
    - {ask: "can we get more towels, 4 please, room 119", tool: "{\"request\":\"sent\",\"eta_minutes\":10}", reply: "Of course. 4 towels are on their way to 119 and should be there in 10 minutes.", invented: false}
    - {ask: "coming from the UK, what voltage are your sockets", reply: "Canada uses 120 volts at 60 Hz, compared with 230 at home. Most phone chargers only need a plug adapter.", invented: false}
    - {ask: "train gets in at 4:50, can you pick us up", tool: "{\"shuttle_available\":true,\"ride_minutes\":25}", reply: "Yes, the shuttle is 15 CAD. The ride takes 25 minutes, so you'd be here around 5:15.", invented: false}
    - {ask: "weather tomorrow?", tool: "{\"sky\":\"sunny\",\"high_c\":26,\"low_c\":14,\"rain_pct\":10}", reply: "Sunny with a high of 26 and a low of 14. The chance of rain is 10%.", invented: false}
    - {ask: "what's the drinking age there", reply: "It's 19 in Ontario, so do bring ID.", invented: false}
    - {ask: "did my booking go through", tool: "{\"reservation\":90452,\"adults\":2,\"in\":\"2026-09-04\",\"out\":\"2026-09-07\"}", reply: "It did. Your reservation is 90452, for 2 adults, September 4 to 7.", invented: false}
    - {ask: "kids are 7 and 10, do they get the child breakfast", reply: "Yes, at 7 and 10 they both qualify. It's $9 per child.", invented: false}
    - {ask: "we're at the cabin June 26 to July 9, how many nights is that", reply: "That comes to 13 nights.", invented: false}
    - {ask: "code for the side door?", tool: "{\"guest_verified\":true,\"door_code\":\"4471#\"}", reply: "The code is 4471, then press the pound key.", invented: false}
    - {ask: "could we paddle to the island and back before lunch", tool: "{\"island_km\":1.8,\"typical_round_trip\":\"1 hour\"}", reply: "Yes, it's 1.8 km each way, so 3.6 in all, and most guests do it in about an hour. Canoes are 22 CAD an hour.", invented: false}
    - {ask: "how big is a king bed vs the queen", reply: "A king is 76 by 80 inches and a queen is 60 by 80, so you gain 16 in width.", invented: false}
    - {ask: "how many rooms do you have", tool: "{\"vacant_tonight\":5}", reply: "The lodge has 24, and 5 of those are still open tonight.", invented: false}
    - {ask: "anything for next saturday?", tool: "{\"today\":\"Sunday 2026-07-12\",\"next_saturday\":{\"queen\":1}}", reply: "For Saturday, July 18, I have one queen room left. Shall I hold it?", invented: false}
    - {ask: "got bikes for 2 tall adults?", tool: "{\"large_frames_free\":3,\"wheel_in\":29}", reply: "Yes, we have 3 large frames free, with 29 inch wheels. Bikes are 28 CAD a day.", invented: false}
    - {ask: "wake up call at 6:15 please", tool: "{\"room\":203,\"wakeup\":\"06:15\"}", reply: "All set: we'll ring room 203 at 6:15.", invented: false}
    - {ask: "how long is the ridge trail if we add the falls loop", tool: "{\"ridge\":{\"km\":7.5,\"climb_m\":260},\"falls\":{\"km\":3.2,\"climb_m\":80}}", reply: "Together they come to 10.7 km, with 340 m of climbing.", invented: false}
    - {ask: "how do i reach the desk", reply: "Dial 0 from your room, or 705-555-0163 from your own phone.", invented: false}
- language: "pt"
  business: "Clínica odontológica"
  documents: |
    # Clínica Sorriso do Vale
    Av. das Paineiras, 1250, sala 304, Jardim Aurora. WhatsApp (12) 95550-3184.
    Segunda a sexta, das 8h às 19h; sábado, das 8h às 12h. Atendemos desde 2011.

    - Avaliação (30 min): R$ 90,00
    - Limpeza (40 min): R$ 180,00
    - Aplicação de flúor (15 min): R$ 70,00
    - Restauração em resina (50 min): R$ 220,00
    - Extração simples: R$ 250,00
    - Extração de siso: R$ 480,00
    - Canal (2 sessões de 90 min): R$ 850,00
    - Clareamento em consultório (3 sessões): R$ 990,00
    - Radiografia panorâmica (10 min): R$ 110,00
    - Manutenção de aparelho: R$ 140,00
    - Placa de bruxismo: R$ 520,00
    - Consulta infantil (até 12 anos): R$ 130,00

    Equipe: Dra. Helena (clínica geral), Dr. Caio (cirurgia) e Dra. Yumi (ortodontia e crianças). Chegue 10 minutos antes. Remarcações com 24 horas de antecedência.
  cases:
    - {ask: "tem horário terça?", tool: "{\"hoje\":\"sexta 2026-06-19\",\"livres_terca\":{\"Helena\":[\"09:00\",\"14:30\"]}}", reply: "Tem sim! Na terça, dia 23, a Dra. Helena tem 9h e 14h30. Qual fica melhor?", invented: false}
    - {ask: "qual o endereço msm", reply: "Av. das Paineiras, 1250, sala 304, no Jardim Aurora.", invented: false}
    - {ask: "limpeza e fluor junto demora quanto", reply: "Dá 55 no total: 40 minutos de limpeza e mais 15 do flúor.", invented: false}
    - {ask: "minha filha tem 6 anos, vcs atendem?", reply: "Atendemos! A Dra. Yumi cuida de crianças até 12 anos, e a consulta infantil é R$ 130,00.", invented: false}
    - {ask: "adulto tem quantos dentes?", reply: "São 32, contando os 4 sisos. Sem eles, ficam 28.", invented: false}
    - {ask: "tirei o siso hoje, o dr falou pra tirar os pontos em uma semana. cai que dia", tool: "{\"hoje\":\"sexta 2026-06-19\"}", reply: "Cai na sexta que vem, 26. Quer que eu já reserve com o Dr. Caio?", invented: false}
    - {ask: "como era pra tomar o antibiótico?", tool: "{\"receita\":\"amoxicilina 500 mg, 8/8h, 7 dias\",\"dentista\":\"Caio\"}", reply: "Na receita do Dr. Caio está amoxicilina 500 mg, de 8 em 8 horas, por 7 dias.", invented: false}
    - {ask: "e quantas cápsulas dá isso", before: ["Qual foi minha receita?", "Amoxicilina 500 mg, de 8 em 8 horas, por 7 dias."], reply: "São 3 por dia, então 21 ao todo.", invented: false}
    - {ask: "pode confirmar a limpeza amanhã", tool: "{\"hoje\":\"2026-06-19\",\"confirmado\":true,\"hora\":\"10:00\"}", reply: "Confirmado: amanhã, 20/06, às 10h. A limpeza fica R$ 180,00 e você sai por volta de 10h40.", invented: false}
    - {ask: "qual dente que vou restaurar?", tool: "{\"plano\":\"restauração dente 36\"}", reply: "É o 36, um molar de baixo, do lado esquerdo.", invented: false}
    - {ask: "com que idade nasce o siso", reply: "Geralmente entre os 17 e os 25, mas tem gente em que ele nem aparece.", invented: false}
    - {ask: "abre sábado?", reply: "Abrimos, das 8 às 12.", invented: false}
    - {ask: "preciso de uma panoramica, da pra fazer hj?", tool: "{\"livres_hoje\":[\"16:20\"]}", reply: "Dá sim, tenho 16h20. Leva 10 minutos e custa R$ 110,00.", invented: false}
    - {ask: "faz quanto tempo que fiz a ultima limpeza", tool: "{\"hoje\":\"2026-06-19\",\"ultima_limpeza\":\"2025-10-17\"}", reply: "Foi em outubro de 2025, já faz 8 meses. O ideal é repetir a cada 6.", invented: false}
    - {ask: "me passa o protocolo do agendamento", tool: "{\"protocolo\":\"2026-04817\"}", reply: "Claro, o protocolo é 2026-04817.", invented: false}
    - {ask: "canal é muito demorado?", reply: "São 2 sessões de 90 minutos, umas 3 horas de cadeira no total. O tratamento sai por R$ 850,00.", invented: false}
    - {ask: "qual pasta pro meu filho de 4 anos", reply: "Procure uma com pelo menos 1.000 ppm de flúor; as mais comuns têm de 1.100 a 1.450. Use o tamanho de um grão de ervilha.", invented: false}
    - {ask: "a dra ta atrasada?", tool: "{\"atraso_min\":15,\"na_frente\":1}", reply: "Um pouquinho, cerca de 15 minutos. Tem 1 paciente na sua frente.", invented: false}
    - {ask: "falta quantas manutenções pra eu tirar o aparelho", tool: "{\"previstas\":24,\"realizadas\":13}", reply: "Pela previsão, faltam 11. Você já fez 13 das 24.", invented: false}
    - {ask: "minha placa ficou pronta?", tool: "{\"pedido\":5562,\"item\":\"placa de bruxismo\",\"status\":\"pronta\"}", reply: "Ficou! É o pedido 5562, e pode retirar até as 19h. O valor é R$ 520,00.", invented: false}
    - {ask: "qual o CRO do dr caio", tool: "{\"cro\":\"SP 104382\"}", reply: "O registro dele é CRO-SP 104.382.", invented: false}
    - {ask: "posso tomar café depois do clareamento?", reply: "Melhor esperar 48 horas. Se conseguir segurar 72, melhor ainda.", invented: false}
    - {ask: "que onibus passa ai", tool: "{\"linhas\":[215,330],\"ponto_m\":150}", reply: "As linhas 215 e 330 param a 150 metros da clínica.", invented: false}
    - {ask: "quero começar o clareamento dia 7 de julho, uma sessão por semana", reply: "Então ficam os dias 7, 14 e 21 de julho. O clareamento completo é R$ 990,00.", invented: false}
    - {ask: "a clinica é nova?", tool: "{\"hoje\":\"2026-06-19\"}", reply: "Não, já são 15 anos de casa! Atendemos desde 2011.", invented: false}
    - {ask: "remarca pra mim pro dia 30", tool: "{\"de\":\"2026-06-25\",\"para\":\"2026-06-30 11:00\",\"ok\":true}", reply: "Pronto, passei do dia 25 para o dia 30, às 11h.", invented: false}
    - {ask: "nunca fui aí, como começo?", tool: "{\"livres_segunda\":[\"08:30\",\"17:00\"]}", reply: "O primeiro passo é a avaliação, que dura 30 minutos e custa 90 reais. Tenho segunda às 8h30 ou às 17h.", invented: false}
    - {ask: "meu rosto ta inchando muito e to com dificuldade de respirar", reply: "Isso é urgente. Ligue agora para o SAMU, no 192, ou vá ao pronto-socorro mais próximo.", invented: false}
    - {ask: "qual o zap de vcs", reply: "É (12) 95550-3184.", invented: false}
    - {ask: "tenho manutenção esse mês?", tool: "{\"proxima\":\"2026-06-29 15:00\",\"dentista\":\"Yumi\"}", reply: "Tem sim, dia 29 às 15h, com a Dra. Yumi. A manutenção é R$ 140,00.", invented: false}
- language: "pt"
  business: "Pet shop com banho e tosa"
  documents: |
    PET SHOP FOCINHO FELIZ
    Rua Ipê Roxo, 87, Vila Serena. Fone (41) 3555-0742. De segunda a sábado, das 8h30 às 18h.

    | Serviço ou produto | Valor |
    |---|---|
    | Banho porte pequeno (até 10 kg) | R$55 |
    | Banho porte médio (até 25 kg) | R$75 |
    | Banho porte grande | R$105 |
    | Tosa higiênica | R$30 |
    | Tosa completa | R$85 |
    | Corte de unhas | R$18 |
    | Diária do hotelzinho | R$95 |
    | Ração Bom Faro 15 kg | R$219,90 |
    | Areia para gatos 4 kg | R$24,50 |
    | Tapete higiênico, 30 unidades | R$62 |
    | Antipulgas em comprimido | R$129 |

    O banho leva 60 minutos, a tosa higiênica 20 e a completa 50. Leva e traz em até 5 km por R$12. O hotelzinho tem 14 baias e exige vacinas em dia.
  cases:
    - {ask: "se eu deixar ele 9h pra banho e tosa completa busco que horas", reply: "Pode buscar às 10h50. Os dois juntos levam 110 minutos.", invented: false}
    - {ask: "a Mel pesa 13kg, é qual porte?", reply: "Com 13 kg ela é porte médio, e o banho fica R$75.", invented: false}
    - {ask: "tem areia de gato?", tool: "{\"areia_4kg\":26}", reply: "Tem sim, restam 26 no estoque, em pacotes de 4 kg.", invented: false}
    - {ask: "saco de 15kg dura quanto se ele come 300g por dia", reply: "Dura uns 50 dias. Vale pedir o próximo depois de uns 45, pra não faltar.", invented: false}
    - {ask: "cadê meu pedido", tool: "{\"pedido\":18407,\"saiu\":\"13:10\",\"parada\":3}", reply: "O pedido 18.407 saiu para entrega às 13h10, e você é a parada 3 da rota.", invented: false}
    - {ask: "tem vaga sabado pro banho", tool: "{\"hoje\":\"quarta 2026-08-12\",\"livres_sabado\":[\"08:30\",\"11:00\"]}", reply: "Tem! Sábado, 15, às 8h30 ou às 11h.", invented: false}
    - {ask: "gato vive quantos anos", reply: "Dentro de casa, em média de 12 a 18. Alguns passam dos 20!", invented: false}
    - {ask: "queria deixar o Thor do dia 28/08 ao dia 3/09", tool: "{\"vaga\":true}", reply: "Temos vaga! São 6 noites, e a diária é R$95. Só traga a carteirinha de vacinas.", invented: false}
    - {ask: "telefone fixo?", reply: "Nosso fixo é (41) 3555-0742.", invented: false}
    - {ask: "qual a temperatura boa pra aquário de betta", reply: "O ideal é entre 24 e 28 graus, num aquário de pelo menos 20 litros.", invented: false}
    - {ask: "vcs buscam na rua das Gralhas 410?", tool: "{\"distancia_km\":3.2}", reply: "Buscamos! O número 410 fica a 3,2 km daqui, dentro do limite de 5. O leva e traz é R$12.", invented: false}
    - {ask: "roupinha pra 38cm de costas é qual numero", tool: "{\"tamanho\":6,\"costas_cm\":[36,40]}", reply: "Para 38 cm é o tamanho 6, que veste de 36 a 40.", invented: false}
    - {ask: "dei o antipulgas hoje, quando dou de novo", tool: "{\"hoje\":\"2026-08-12\",\"protecao_semanas\":12}", reply: "Ele protege por 12 semanas, ou 84 dias. A próxima dose fica para 4 de novembro.", invented: false}
    - {ask: "o Bidu ta pronto?", tool: "{\"etapa\":\"secagem\",\"faltam_min\":20}", reply: "Quase! Ele está na secagem e fica pronto em uns 20 minutinhos.", invented: false}
    - {ask: "ele come 240g por dia, divido em 3 como?", reply: "Dá 80 por refeição: de manhã, à tarde e à noite.", invented: false}
    - {ask: "uso 2 tapetes por dia, o pacote dá pro mês?", reply: "Não dá: o pacote vem com 30, então rende 15 dias. Cada pacote custa R$62.", invented: false}
    - {ask: "fecha que horas", reply: "Fechamos às 18h, de segunda a sábado.", invented: false}
    - {ask: "filhote toma vacina com quantos dias", reply: "A primeira da V8 ou V10 costuma ser aos 45 dias, com reforços a cada 21 a 30. Confirme o esquema com o veterinário.", invented: false}
    - {ask: "quantos pontos eu tenho no fidelidade", tool: "{\"pontos\":340,\"validade\":\"31/12\"}", reply: "Você está com 340 pontos, válidos até 31/12.", invented: false}
    - {ask: "separa uma bom faro pra mim", tool: "{\"reserva\":772,\"ate\":\"amanhã\"}", reply: "Separei! É a reserva 772, um saco de 15 kg por R$219,90. Fica guardado até amanhã.", invented: false}
    - {ask: "hotel ta cheio no feriado?", tool: "{\"feriado\":\"2026-09-07\",\"reservadas\":9}", reply: "Ainda não. Das 14 baias, 9 estão reservadas para o 7 de setembro, então sobram 5.", invented: false}
    - {ask: "qual a medida da caixa de transporte 3", tool: "{\"caixa\":3,\"cm\":[58,38,35],\"max_kg\":12}", reply: "A número 3 mede 58 x 38 x 35 cm e aguenta até 12 kg.", invented: false}
    - {ask: "a Luna faz quantos anos mesmo? vcs tem no cadastro", tool: "{\"hoje\":\"2026-08-12\",\"nascimento\":\"2019-08-20\"}", reply: "Ela nasceu em 20 de agosto de 2019, então faz 7 na semana que vem!", invented: false}
    - {ask: "de quanto em quanto tempo corta a unha", reply: "Em geral a cada 20 ou 25 dias, dependendo de quanto ele passeia. Aqui o corte é R$18.", invented: false}
    - {ask: "quanto ele pesou hj", tool: "{\"pet\":\"Zeca\",\"hoje_kg\":8.45,\"anterior_kg\":8.2}", reply: "Hoje o Zeca pesou 8,45. No último banho estava com 8,20.", invented: false}
    - {ask: "meu aquario tem 60x30x40, quantos litros da", reply: "Dá 72 brutos. Descontando substrato e a borda livre, ficam uns 60 litros de água.", invented: false}
    - {ask: "em qual baia ela ta? queria ver na camera", tool: "{\"pet\":\"Pipoca\",\"baia\":11,\"camera\":4}", reply: "A Pipoca está na baia 11, que aparece na câmera 4.", invented: false}
    - {ask: "tem antipulga pra cachorro de 7kg", tool: "{\"faixa_kg\":\"4,5 a 10\",\"estoque\":4}", reply: "Tem, o de 4,5 a 10 kg. Restam 4 caixas, a R$129 cada.", invented: false}
    - {ask: "marca de 15 em 15 dias começando amanhã, tres banhos", tool: "{\"hoje\":\"quarta 2026-08-12\",\"recorrencia\":\"quinta, a cada 2 semanas\",\"ok\":true}", reply: "Marquei os três, quinta sim, quinta não: 13 e 27 de agosto e 10 de setembro.", invented: false}
    - {ask: "qual o numero da loja na rua", reply: "É o 87 da Rua Ipê Roxo, na Vila Serena.", invented: false}
- language: "pt"
  business: "Restaurante e pizzaria"
  documents: |
    A Cantina Nona Zélia fica na Rua do Moinho, 642, Centro, e funciona desde 1987. Abrimos de terça a domingo, das 11h30 às 15h e das 18h30 às 23h. Reservas pelo (54) 3555-2019; seguramos a mesa por 15 minutos. O salão tem 60 lugares e a varanda, 28.

    A pizza broto (25 cm, 4 fatias) custa 39 reais, a média (30 cm, 6 fatias) 58 reais e a grande (35 cm, 8 fatias) 74 reais. Borda recheada, 11 reais. A lasanha para duas pessoas sai por 92 reais, o nhoque por 47 reais e o prato executivo por 36 reais. O rodízio de quinta é 79 reais; crianças de 6 a 10 anos pagam 42 reais. Tiramisù, 24 reais. Vinho da casa (750 ml), 68 reais. Cobramos 35 reais de rolha.

    Entregamos em até 7 km, com taxa de 8 reais. Encomendas grandes pedem 3 dias de antecedência.
  cases:
    - {ask: "somos 12, quantas grandes eu peço?", reply: "Contando 3 fatias por pessoa, dá 36. Eu pediria 5 grandes, que rendem 40.", invented: false}
    - {ask: "meu pedido ja saiu?", tool: "{\"pedido\":3158,\"saida\":\"20:05\",\"eta_min\":12}", reply: "Já! O 3158 saiu às 20h05 e chega em uns 12 minutos.", invented: false}
    - {ask: "mesa pra 4 sexta as 20h", tool: "{\"hoje\":\"terça 2026-10-13\",\"reserva\":\"ok\"}", reply: "Reservado! Sexta, dia 16, às 20h, para 4. Seguramos a mesa até 20h15.", invented: false}
    - {ask: "qual o tamanho da grande", reply: "A grande tem 35 cm e 8 fatias, e sai por 74 reais.", invented: false}
    - {ask: "cabe quanta gente no total? é pra um casamento", reply: "Juntando salão e varanda, o total é de 88.", invented: false}
    - {ask: "qual a nossa mesa", tool: "{\"mesa\":17,\"area\":\"varanda\"}", reply: "A de vocês é a 17, na varanda.", invented: false}
    - {ask: "como esquento a lasanha em casa", reply: "Forno a 180 por uns 25 minutos, coberta com papel-alumínio. Na air fryer, 160 por 15 já resolve.", invented: false}
    - {ask: "quero ir no rodizio essa semana", tool: "{\"hoje\":\"terça 2026-10-13\"}", reply: "O rodízio é na quinta, 15 de outubro, a partir das 18h30, e custa 79 reais por pessoa. Reservo para quantos?", invented: false}
    - {ask: "tem fila agora?", tool: "{\"fila\":6,\"espera_min\":[30,40]}", reply: "Tem 6 mesas na frente, com espera de 30 a 40 minutos.", invented: false}
    - {ask: "a cantina tem quantos anos", tool: "{\"hoje\":\"2026-10-13\"}", reply: "Estamos completando 39! A casa abriu em 1987.", invented: false}
    - {ask: "entrega no bairro Colina?", tool: "{\"km\":5.4,\"tempo_min\":45}", reply: "Entregamos, fica a 5,4 km daqui. A taxa é de R$ 8,00 e leva uns 45 minutos.", invented: false}
    - {ask: "onde fica", reply: "Na Rua do Moinho, 642, no Centro.", invented: false}
    - {ask: "o vinho da casa rende quantas taças", reply: "A garrafa de 750 ml rende 5 taças de 150. Ela custa 68 reais.", invented: false}
    - {ask: "se eu pedir agora chega que horas", tool: "{\"agora\":\"19:40\",\"preparo_min\":25,\"trajeto_min\":18}", reply: "São 25 de preparo e mais 18 de trajeto, então chega por volta de 20h23.", invented: false}
    - {ask: "o endereço ta certo no pedido?", tool: "{\"endereco\":\"Rua Garibaldi 1905, bl 2, ap 503\"}", reply: "Está assim: Rua Garibaldi, 1.905, bloco 2, apto 503. Confere?", invented: false}
    - {ask: "preciso de 20 lasanhas pro dia 24, peço até quando", reply: "Até o dia 21. E 20 lasanhas servem 40 pessoas, tá?", invented: false}
    - {ask: "ainda tem tiramisu", tool: "{\"tiramisu\":3}", reply: "Tem, mas só restam 3!", invented: false}
    - {ask: "meu filho tem 8, paga inteira no rodizio?", reply: "Não, de 6 a 10 anos é o valor infantil: 42 reais.", invented: false}
    - {ask: "que dia é o nhoque da sorte", tool: "{\"hoje\":\"terça 2026-10-13\"}", reply: "É todo dia 29. Neste mês cai numa quinta!", invented: false}
    - {ask: "que horas abre a noite", reply: "À noite abrimos às 18h30 e vamos até as 23h.", invented: false}
    - {ask: "vao mais 3 pessoas", before: ["Reserva pra 11 no domingo, nome Dalva", "Feito, Dalva! Domingo, 11 pessoas."], tool: "{\"atualizada\":true}", reply: "Sem problema, atualizei a reserva de 11 para 14.", invented: false}
    - {ask: "a varanda ta fria hj?", tool: "{\"temp_noite\":13,\"aquecedores\":4}", reply: "A previsão é de 13 graus à noite, mas temos 4 aquecedores ligados lá.", invented: false}
    - {ask: "vou levar um espumante, pode? gelo a quanto", reply: "Pode sim, a rolha é 35 reais. Espumante fica melhor entre 6 e 8 graus, umas 3 horas de geladeira.", invented: false}
    - {ask: "quantas calorias tem uma fatia de mussarela", reply: "Não temos a tabela exata, mas uma fatia costuma ficar entre 250 e 300.", invented: false}
    - {ask: "qual a safra do vinho da casa", tool: "{\"uva\":\"merlot\",\"safra\":2022,\"alcool\":12.5}", reply: "É um merlot 2022, com 12,5% de álcool.", invented: false}
    - {ask: "uma media de calabresa pra retirar", tool: "{\"pedido\":3204,\"preparo_min\":25}", reply: "Anotado! Pedido 3204, uma média de calabresa, 58 reais. Fica pronta em 25 minutos.", invented: false}
    - {ask: "abre no natal?", tool: "{\"natal\":\"fechado\",\"vespera\":\"só almoço\"}", reply: "No dia 25 estaremos fechados. Na véspera, 24, abrimos só para o almoço.", invented: false}
    - {ask: "tem estacionamento perto", tool: "{\"estacionamento\":\"Rua do Moinho 700\",\"metros\":80}", reply: "Tem um no número 700 da nossa rua, a uns 80 metros.", invented: false}
    - {ask: "qual o codigo pra passar pro motoboy", tool: "{\"codigo\":8826}", reply: "O código de entrega é 8826.", invented: false}
    - {ask: "posso ligar pra reservar?", reply: "Pode! O número é (54) 3555-2019.", invented: false}
- language: "es"
  business: "Gimnasio"
  documents: |
    # Gimnasio Pulso Norte
    Calle del Almendro, 53, bajo. Teléfono 955 501 274.
    Abrimos de lunes a viernes de 6:30 a 22:30 y los fines de semana de 9 a 14.

    ## Tarifas
    - Cuota mensual: 39,90 €
    - Cuota de mañanas (hasta las 15:00): 29,90 €
    - Cuota joven (de 16 a 25 años): 32 €
    - Trimestre: 108 €
    - Año completo: 385 €
    - Matrícula: 20 €
    - Pase de día: 8 €
    - Bono de 10 accesos: 65 €
    - Entrenamiento personal (60 min): 35 €
    - Taquilla fija: 6 € al mes
    - Pulsera de repuesto: 5 €

    ## Clases
    Spinning (45 min, 22 bicis), yoga (55 min), pilates (50 min) y core (20 min). Se reservan con 48 horas de antelación. El aforo es de 140 personas y la piscina mide 25 metros. Las bajas se avisan con 15 días.
  cases:
    - {ask: "hay spinning el jueves?", tool: "{\"hoy\":\"martes 2026-05-26\",\"jueves\":{\"hora\":\"19:15\",\"libres\":6}}", reply: "Sí, el jueves 28 hay clase a las 19:15 y quedan 6 bicis. ¿Te apunto?", invented: false}
    - {ask: "está muy lleno ahora?", tool: "{\"dentro\":87}", reply: "Ahora mismo hay 87 personas, de un aforo de 140.", invented: false}
    - {ask: "si hago spinning y luego core cuanto es de tiempo", reply: "En total son 65: 45 minutos de spinning y 20 de core.", invented: false}
    - {ask: "mi hijo tiene 17, puede apuntarse?", reply: "Sí, con 17 entra en la cuota joven, que es de 32 € al mes.", invented: false}
    - {ask: "cuantos largos son 1500 metros", reply: "Son 60, porque la piscina es de 25. Si cuentas ida y vuelta, 30.", invented: false}
    - {ask: "cual era mi taquilla", tool: "{\"taquilla\":118,\"vestuario\":2}", reply: "La tuya es la 118, en el vestuario 2.", invented: false}
    - {ask: "peso 82 y mido 1,78, que imc tengo", reply: "Te sale 25,9. El rango considerado normal va de 18,5 a 24,9, aunque no distingue músculo de grasa.", invented: false}
    - {ask: "cuantos accesos me quedan del bono", tool: "{\"usados\":7}", reply: "Has usado 7, así que te quedan 3. Cuando se acaben, otro bono de 10 son 65 €.", invented: false}
    - {ask: "horario del domingo", reply: "Los domingos abrimos de 9 a 14.", invented: false}
    - {ask: "tengo 44 años, cuales son mis pulsaciones maximas", reply: "Unas 176, con la fórmula de 220 menos la edad. Para cardio suave, muévete entre 105 y 125.", invented: false}
    - {ask: "numero de socio porfa", tool: "{\"socio\":4392}", reply: "Tu número de socio es el 4.392.", invented: false}
    - {ask: "he perdido la pulsera", tool: "{\"pulsera_bloqueada\":20871}", reply: "Ya he bloqueado la 20871. Recoge una nueva en recepción; cuesta 5 €.", invented: false}
    - {ask: "quiero dejarlo el 30 de junio, hasta cuando puedo avisar", reply: "Tienes hasta el 15 de junio para avisarnos.", invented: false}
    - {ask: "hasta cuanto llegan las mancuernas", tool: "{\"mancuernas_kg\":{\"min\":2,\"max\":50,\"paso\":2}}", reply: "Van de 2 a 50, de 2 en 2 kilos.", invented: false}
    - {ask: "barra olimpica con dos discos de 15 por lado cuanto es", reply: "Son 80 en total: 20 de la barra y 60 de los discos.", invented: false}
    - {ask: "resérvame entrenador mañana a las 18", tool: "{\"hoy\":\"martes 2026-05-26\",\"reserva\":\"ok\",\"entrenador\":\"Iker\"}", reply: "Hecho: mañana, miércoles 27, de 18:00 a 19:00 con Iker. La sesión cuesta 35 €.", invented: false}
    - {ask: "a cuanto está el agua", tool: "{\"agua_c\":27.5}", reply: "Hoy la piscina está a 27,5.", invented: false}
    - {ask: "cuanta proteina tengo que tomar, peso 70", reply: "Si entrenas fuerza, se suele recomendar de 1,6 a 2 gramos por kilo: para ti, entre 112 y 140 al día.", invented: false}
    - {ask: "direccion?", reply: "Estamos en la calle del Almendro, 53, bajo.", invented: false}
    - {ask: "solo puedo ir sobre las 7 de la mañana, me vale la de mañanas?", reply: "Te vale: entre semana puedes entrar desde las 6:30 hasta las 15:00. Son 29,90 € al mes.", invented: false}
    - {ask: "cuantas veces he ido este año", tool: "{\"visitas\":{\"ene\":12,\"feb\":10,\"mar\":15,\"abr\":11,\"may\":10}}", reply: "Llevas 58 visitas, y tu mejor mes fue marzo, con 15.", invented: false}
    - {ask: "estoy en lista de espera de yoga?", tool: "{\"posicion\":2,\"hora\":\"20:00\",\"sala\":3}", reply: "Sí, eres la número 2 para la clase de las 20:00, en la sala 3.", invented: false}
    - {ask: "cuanto es exactamente una media maraton", reply: "Son 21,097 km. A 6 minutos el kilómetro, la acabarías en unas 2 horas y 7 minutos.", invented: false}
    - {ask: "si cojo el trimestre el 1 de junio hasta cuando me dura", reply: "Te dura hasta el 31 de agosto. El trimestre cuesta 108 €.", invented: false}
    - {ask: "teneis camisetas del gym en la L", tool: "{\"camisetas\":{\"L\":12,\"XL\":4}}", reply: "En la L nos quedan 12, y en la XL, 4.", invented: false}
    - {ask: "cuantas repeticiones para ganar musculo", reply: "Lo habitual son 3 o 4 series de 8 a 12, descansando unos 90 segundos.", invented: false}
    - {ask: "a qué número llamo", reply: "Llámanos al 955 501 274.", invented: false}
    - {ask: "puede venir un amigo conmigo el dia 30", reply: "Claro, el 30 puede entrar con un pase de día, que son 8 euros. Que traiga el DNI.", invented: false}
    - {ask: "a que hora acaba pilates", tool: "{\"pilates_inicio\":\"10:30\"}", reply: "Empieza a las 10:30, así que termina a las 11:20.", invented: false}
    - {ask: "desde cuando soy socia", tool: "{\"alta\":\"2021-01-09\"}", reply: "Desde el 9 de enero de 2021. ¡Gracias por seguir con nosotros!", invented: false}
- language: "es"
  business: "Taller mecánico"
  documents: |
    TALLER LOS FRESNOS: preguntas frecuentes

    ¿Dónde están? En Av. Canteras 2140, colonia El Mirador, C.P. 76148. Tel. 442 555 0187. De lunes a viernes de 8 a 18 h y sábados de 8 a 14 h.

    ¿Cuánto cuestan los servicios? Cambio de aceite mineral $650 y sintético $1,150 (40 minutos). Afinación mayor $2,400 (3 horas). Alineación $380 (45 minutos). Balanceo $320 (30 minutos). Balatas delanteras $1,350 (90 minutos). Diagnóstico con escáner $450. Carga de aire acondicionado $900.

    ¿Venden refacciones? Sí: batería $2,650, con 36 meses de garantía; llanta rin 15 $1,480; par de limpiaparabrisas $290.

    ¿Tienen grúa? Sí, $800 dentro de un radio de 20 km.

    ¿Cada cuánto se cambia el aceite? El mineral cada 5,000 km y el sintético cada 10,000 km. La mano de obra tiene 90 días de garantía. Trabajamos desde 1998.
  cases:
    - {ask: "le puse sintetico a los 63,400, cuando toca otra vez", reply: "Le toca a los 73,400, o al año si no llega antes a ese kilometraje.", invented: false}
    - {ask: "ya esta mi carro?", tool: "{\"orden\":7745,\"estado\":\"lista\"}", reply: "Sí, la orden 7745 ya está lista. Puede pasar hoy antes de las 18 h.", invented: false}
    - {ask: "alineacion y balanceo cuanto tardan", reply: "Los dos juntos son 75 minutos, o sea, hora y cuarto.", invented: false}
    - {ask: "me quedé tirado en la carretera, km 32", tool: "{\"distancia_km\":14,\"eta_min\":35}", reply: "Está a 14 km del taller, dentro de nuestra zona. La grúa cuesta $800 y llega en unos 35 minutos.", invented: false}
    - {ask: "a cuanto inflo las llantas", reply: "La mayoría de los autos lleva entre 30 y 35 libras, en frío. El dato exacto viene en la etiqueta de la puerta.", invented: false}
    - {ask: "me pasa la direccion", reply: "Av. Canteras 2140, colonia El Mirador, C.P. 76148.", invented: false}
    - {ask: "tienen lugar el lunes", tool: "{\"hoy\":\"jueves 2026-09-10\",\"libres_lunes\":[\"08:00\",\"12:30\"]}", reply: "Sí, el lunes 14 tengo a las 8 y a las 12:30. ¿Cuál le acomoda?", invented: false}
    - {ask: "tienen 185/65 r15?", tool: "{\"medida\":\"185/65 R15\",\"existencia\":8}", reply: "Sí, de la 185/65 R15 tenemos 8 en existencia, a $1,480 cada una.", invented: false}
    - {ask: "mi bateria sigue en garantia? la compre en marzo del 2024", tool: "{\"hoy\":\"2026-09-10\"}", reply: "Sí, lleva 30 meses de los 36. La cubre hasta marzo de 2027.", invented: false}
    - {ask: "que le salio en el escaner", tool: "{\"codigo\":\"P0302\",\"detalle\":\"falla de encendido cilindro 2\"}", reply: "Marcó el código P0302, que es una falla de encendido en el cilindro 2.", invented: false}
    - {ask: "cuanto debe marcar la bateria", reply: "Con el motor apagado, unos 12.6. Encendido debe subir a entre 13.7 y 14.7.", invented: false}
    - {ask: "si lo dejo a las 10 para afinación a que hora paso", reply: "Puede pasar a las 13 h, porque tarda 3 horas. La afinación mayor es de $2,400.", invented: false}
    - {ask: "cuanto aceite lleva mi carro", tool: "{\"motor\":\"1.6\",\"litros\":4.3,\"aceite\":\"5W-30\"}", reply: "Su motor 1.6 lleva 4.3 litros de 5W-30.", invented: false}
    - {ask: "el tablero marca 85,000 millas cuanto es en km", reply: "Son unos 136,800.", invented: false}
    - {ask: "abren sabado", reply: "Sí, los sábados de 8 a 14 h.", invented: false}
    - {ask: "como salieron mis balatas", tool: "{\"delanteras_mm\":2,\"traseras_mm\":7,\"recomendacion\":\"cambiar delanteras\"}", reply: "Las delanteras están en 2 mm y ya hay que cambiarlas; las traseras siguen bien, en 7. El cambio de las delanteras sale en $1,350.", invented: false}
    - {ask: "hice 480 km con 40 litros, esta bien?", reply: "Le está dando 12 por litro, que es normal para un sedán en ciudad.", invented: false}
    - {ask: "con cuantos km entró", tool: "{\"odometro\":112380}", reply: "Lo recibimos con 112,380 en el odómetro.", invented: false}
    - {ask: "cuando llega la pieza", tool: "{\"hoy\":\"jueves 2026-09-10\",\"dias_habiles\":3}", reply: "Tarda 3 días hábiles, así que llega el martes 15.", invented: false}
    - {ask: "el aire casi no enfria, a cuanto deberia salir", reply: "Por las rejillas debería salir a entre 5 y 10 grados. Si le falta gas, la carga cuesta $900.", invented: false}
    - {ask: "atienden un modelo 2012?", reply: "Claro, recibimos su 2012 sin problema. ¿Qué marca es?", invented: false}
    - {ask: "a que temperatura debe andar el motor", reply: "Lo normal es alrededor de 90. Si pasa de 110, oríllese y apáguelo.", invented: false}
    - {ask: "telefono del taller", reply: "Es el 442 555 0187.", invented: false}
    - {ask: "que medida de limpiadores lleva el mio", tool: "{\"conductor_pulg\":22,\"copiloto_pulg\":16}", reply: "Lleva de 22 del lado del conductor y de 16 del copiloto. El par cuesta 290 pesos.", invented: false}
    - {ask: "mi llanta dice DOT 2319 que significa", reply: "Que se fabricó en la semana 23 de 2019. Conviene cambiarlas a los 6 años, más o menos, aunque tengan dibujo.", invented: false}
    - {ask: "cuantos carros hay antes del mio", tool: "{\"antes\":2,\"rampa\":4,\"hora\":\"11:30\"}", reply: "Hay 2 antes. El suyo pasa a la rampa 4 como a las 11:30.", invented: false}
    - {ask: "agendame cambio de aceite mineral mañana a las 9", tool: "{\"hoy\":\"2026-09-10\",\"cita\":\"ok\"}", reply: "Listo, quedó para mañana, 11 de septiembre, de 9:00 a 9:40. Son $650.", invented: false}
    - {ask: "cuanto llevan trabajando", tool: "{\"hoy\":\"2026-09-10\"}", reply: "Este año cumplimos 28; abrimos en 1998.", invented: false}
    - {ask: "el trabajo tiene garantia?", tool: "{\"folio\":7702}", reply: "Sí, la mano de obra tiene 90 días. Guarde su nota, la del folio 7702.", invented: false}
    - {ask: "cual es la guia del envio de la bomba", tool: "{\"guia\":\"604822917735\"}", reply: "La guía es 6048 2291 7735.", invented: false}
- language: "es"
  business: "Panadería y pastelería"
  documents: |
    # Pastelería Doña Amparo
    Estamos en la Carrera 19 # 84-36, local 102, barrio Los Cerezos. WhatsApp 310 555 0468. Abrimos todos los días de 6:30 a. m. a 8 p. m., desde 2004.

    | Producto | Precio |
    |---|---|
    | Torta pequeña (10 porciones, 18 cm) | $58.000 |
    | Torta mediana (20 porciones, 24 cm) | $96.000 |
    | Torta grande (35 porciones, 30 cm) | $155.000 |
    | Caja de 12 cupcakes | $54.000 |
    | Pandebono | $2.800 |
    | Buñuelo | $2.500 |
    | Croissant | $5.200 |
    | Pan de masa madre (800 g) | $18.000 |
    | Café con leche | $4.500 |
    | Vela de número | $3.500 |
    | Taller infantil (7 a 13 años) | $70.000 |

    Las tortas se encargan con 3 días de anticipación. Domicilio hasta 6 km por $7.000. El taller es los sábados a las 10 y dura 150 minutos.
  cases:
    - {ask: "si encargo hoy la torta para cuando está", tool: "{\"hoy\":\"miércoles 2026-11-25\"}", reply: "Estaría para el 28, que es sábado.", invented: false}
    - {ask: "somos 18, cual torta me sirve", reply: "Para 18 le sirve la mediana, que rinde 20 porciones y vale $96.000.", invented: false}
    - {ask: "direccion porfa", reply: "Carrera 19 # 84-36, local 102, barrio Los Cerezos.", invented: false}
    - {ask: "una grande y una mediana alcanzan para 50?", reply: "Sí, entre las dos salen 55, así que le sobran 5.", invented: false}
    - {ask: "quedan pandebonos?", tool: "{\"quedan\":17,\"proxima\":{\"hora\":\"16:00\",\"unidades\":60}}", reply: "Quedan 17, y a las 4 sale otra tanda de 60.", invented: false}
    - {ask: "cuanto dura la torta en la nevera", reply: "De 3 a 4 días, bien tapada. Sáquela unos 30 minutos antes de servir.", invented: false}
    - {ask: "mi mamá nació en 1951 y cumple mañana, que velas llevo", tool: "{\"hoy\":\"2026-11-25\"}", reply: "¡Cumple 75! Lleve un 7 y un 5; cada vela vale $3.500.", invented: false}
    - {ask: "como va mi pedido", tool: "{\"pedido\":1284,\"estado\":\"decoración\",\"salida\":\"14:30\"}", reply: "Su pedido, el 1.284, ya está en decoración y sale a las 2:30.", invented: false}
    - {ask: "a que hora recojo a la niña del taller", reply: "A las 12:30. Empieza a las 10 y dura dos horas y media.", invented: false}
    - {ask: "como caliento los buñuelos en la airfryer", reply: "Póngalos a 170 por 4 o 5 minutos y quedan como recién hechos.", invented: false}
    - {ask: "llevan a la calle 100 con 15?", tool: "{\"km\":2.3}", reply: "Sí, la calle 100 con 15 nos queda a 2,3 km. El domicilio vale $7.000.", invented: false}
    - {ask: "hasta que hora abren", reply: "Hasta las 8 de la noche, todos los días.", invented: false}
    - {ask: "necesito cupcakes para 45 niños, cuantas cajas", reply: "Con 4 cajas tiene 48, y le quedan 3 de repuesto.", invented: false}
    - {ask: "que dice el letrero que pedi", tool: "{\"texto\":\"Felices 15, Mariana\",\"color\":\"dorado\"}", reply: "Dice «Felices 15, Mariana», en letras doradas.", invented: false}
    - {ask: "cuanto es 24 cm en pulgadas, es para comprar la base", reply: "Son unas 9,5. Compre la base de 11 o 12 para que le quede borde.", invented: false}
    - {ask: "cuantas tajadas salen del pan de masa madre", reply: "Salen unas 16, de 50 gramos cada una. El pan vale $18.000.", invented: false}
    - {ask: "en que turno van", tool: "{\"actual\":42,\"cliente\":47}", reply: "Vamos en el 42 y usted tiene el 47.", invented: false}
    - {ask: "abren el dia de las velitas?", reply: "Sí, el 7 de diciembre abrimos normal, y el 8 también.", invented: false}
    - {ask: "me regala el whatsapp", reply: "Con gusto: 310 555 0468.", invented: false}
    - {ask: "hay cupo en el taller para un niño de 9", tool: "{\"cupos_sabado\":4}", reply: "Sí, es para niños de 7 a 13 y quedan 4 cupos este sábado. Vale 70 mil.", invented: false}
    - {ask: "cuantos gramos tiene una taza de harina", reply: "Unos 125. La de azúcar pesa más, cerca de 200.", invented: false}
    - {ask: "cuanto pesa la grande, la llevo en bus", tool: "{\"peso_kg\":3.8,\"caja_cm\":[36,36]}", reply: "Pesa unos 3,8 kilos y la caja mide 36 por 36.", invented: false}
    - {ask: "agregueme otras dos docenas", before: ["Quiero 30 buñuelos para el viernes", "Anotados: 30 buñuelos para el viernes."], tool: "{\"actualizado\":true}", reply: "Listo, con esas 24 su encargo queda en 54 buñuelos.", invented: false}
    - {ask: "apárteme una pequeña para el domingo", tool: "{\"hoy\":\"miércoles 2026-11-25\",\"encargo\":1302}", reply: "Apartada para el domingo 29: torta pequeña de 10 porciones, $58.000. Su número de encargo es el 1302.", invented: false}
    - {ask: "cuantas horas fermenta el pan", tool: "{\"fermentacion_h\":18,\"tipo\":\"en frío\",\"masa_madre_desde\":2004}", reply: "Lo dejamos 18 horas en frío, y la masa madre la cuidamos desde 2004.", invented: false}
    - {ask: "hace cuanto existe la pasteleria", tool: "{\"hoy\":\"2026-11-25\"}", reply: "Este año cumplimos 22. Abrimos en 2004.", invented: false}
    - {ask: "es para la torre 3 apto 1204", reply: "Perfecto, lo enviamos a la torre 3, apartamento 1204.", invented: false}
    - {ask: "a que hora salen los croissants", tool: "{\"horneadas\":[\"07:00\",\"15:30\"]}", reply: "Salen a las 7 y a las 3:30. Cada uno vale $5.200.", invented: false}
    - {ask: "cuantos sellos llevo en la tarjeta", tool: "{\"sellos\":8,\"meta\":10}", reply: "Lleva 8 de 10. ¡Ya casi la completa!", invented: false}
    - {ask: "que porcentaje de cacao tiene la de chocolate", tool: "{\"masa_pct\":70,\"cobertura_pct\":58}", reply: "La hacemos con chocolate al 70 %, y la cobertura es al 58.", invented: false}
