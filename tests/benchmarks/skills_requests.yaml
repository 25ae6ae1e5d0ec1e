# Model-labelled: a model wrote these skills and requests. None has balcao-keywords.
# Each skill has two requests in its own language (`same`) and one in the other (`other`).
# The same model wrote the ranker's thesaurus afterwards, so the rate on this set is optimistic.
en:
  - name: parcel-tracking
    description: Looks up where an order is and when it will be delivered, from its tracking number.
    same: ["where's my package? it was supposed to be here tuesday", "can you track BR4471209 for me"]
    other: cadê minha encomenda? já faz duas semanas
  - name: refund-policy
    description: Explains how to return a product and get a refund, with the deadlines and conditions.
    same: ["these shoes don't fit, I want my money back", "how long do I have to return something"]
    other: quero devolver o produto e receber o dinheiro de volta
  - name: password-reset
    description: Walks a customer through resetting a forgotten password or unlocking a locked account.
    same: ["I can't log in anymore", "forgot my pasword and now its locked"]
    other: esqueci minha senha, como faço pra resetar
  - name: currency-converter
    description: Converts an amount between currencies at today's exchange rate, such as dollars, euros and reais.
    same: ["how much is 250 euros in dollars", "what's the pound at today?"]
    other: quanto dá 100 dólares em reais
  - name: flight-status
    description: Checks whether a flight is on time, delayed or cancelled, and gives its gate and terminal.
    same: ["is LA3342 delayed?", "my mum lands at 6, has her plane left yet"]
    other: o voo 1520 foi cancelado?
  - name: table-reservation
    description: Reserves a table at the restaurant for a given date, time and number of guests.
    same: ["table for 4 tonight around 8?", "we'd love to come for dinner on saturday, six of us"]
    other: queria reservar uma mesa pra dois amanhã
  - name: allergen-info
    description: Says which dishes on the menu contain gluten, nuts, dairy or other allergens, and which are vegan.
    same: ["my son is allergic to peanuts, is the pad thai safe", "got anything vegan?"]
    other: tem algum prato sem glúten?
  - name: wifi-troubleshooting
    description: Diagnoses slow or dropped internet connections and guides a restart of the router.
    same: ["internet keeps cutting out every few minutes", "the box has a red light blinking and nothing loads"]
    other: minha internet caiu de novo
  - name: subscription-cancel
    description: Cancels or pauses a monthly subscription and explains what happens to the remaining period.
    same: ["please stop charging me, I don't use this anymore", "can I pause my plan for two months"]
    other: quero cancelar minha assinatura
  - name: parking-info
    description: Tells visitors where to park, what parking costs and how to validate a ticket.
    same: ["is there anywhere to leave the car nearby", "how much is parking for 3 hrs"]
    other: vocês têm estacionamento?
  - name: gift-cards
    description: Sells gift cards, checks their balance and explains how to redeem them.
    same: ["how much is left on my gift card", "I got a voucher for my birthday, how do I use it"]
    other: como uso meu vale-presente
  - name: size-guide
    description: Helps choose a clothing or shoe size from body measurements, and converts US, UK and EU sizes.
    same: ["I'm a 9 in the US, what's that in european", "should I get the M or the L? chest is 102cm"]
    other: qual tamanho eu pego se calço 38
  - name: warranty-claim
    description: Opens a warranty claim for a defective appliance and says what the warranty covers.
    same: ["my blender died after 4 months, is that covered?", "how do i claim on the guarantee"]
    other: a geladeira deu defeito e ainda tá na garantia
  - name: translate-text
    description: Translates text between languages, keeping its tone and formatting.
    same: ["how do you say 'see you soon' in german", "translate this into spanish pls"]
    other: traduz esse texto pro inglês
  - name: meeting-notes
    description: Turns a meeting transcript into a summary with decisions and action items.
    same: ["here's the transcript from this morning, what did we decide", "sum up the call and list who does what"]
    other: faz a ata dessa reunião pra mim
  - name: expense-report
    description: Files an employee's travel expenses for reimbursement, from photos of receipts.
    same: ["I paid for a taxi on the Boston trip, how do I get reimbursed", "where do I send my receipts"]
    other: preciso pedir reembolso das despesas da viagem
  - name: vacation-request
    description: Shows an employee's remaining vacation days and submits a request for time off.
    same: ["I'd like to take the week of July 14 off", "how much PTO do I have left"]
    other: quantos dias de férias eu ainda tenho
  - name: recipe-finder
    description: Suggests recipes from the ingredients that someone has at home.
    same: ["what can I cook with eggs, spinach and rice", "need a quick recipe for dinner"]
    other: me dá uma receita com esses ingredientes
  - name: lost-and-found
    description: Records an item lost on the premises and checks whether it has been handed in.
    same: ["I think I left my jacket at your place last night", "has anyone handed in a black wallet"]
    other: perdi meu celular aí ontem
  - name: hotel-checkout
    description: Arranges early check-in or late check-out and luggage storage for hotel guests.
    same: ["could we keep the room until 3pm", "can I drop my bags before check in"]
    other: dá pra fazer o check-out mais tarde?
  - name: loyalty-points
    description: Shows a member's loyalty points and the rewards that they can be exchanged for.
    same: ["how many points have I got", "what can i get with my rewards"]
    other: quantos pontos eu tenho no programa de fidelidade
  - name: job-openings
    description: Lists open positions at the company and explains how to apply.
    same: ["are you guys hiring?", "I'd like to apply for the barista job"]
    other: vocês estão contratando? queria mandar currículo
pt:
  - name: segunda-via-boleto
    description: Emite a segunda via de um boleto ou fatura, com o código de barras e o vencimento atualizado.
    same: ["meu boleto venceu ontem, manda outro?", "nao recebi a conta desse mes"]
    other: can you send me a new copy of my boleto
  - name: agendar-consulta
    description: Marca, remarca ou desmarca uma consulta médica conforme os horários livres de cada profissional.
    same: ["tem horário com a dra. Ana na quinta?", "nao vou conseguir ir amanha, da pra remarcar"]
    other: I need to book a medical consultation
  - name: resultado-exames
    description: Informa se o resultado de um exame de laboratório está pronto e como retirar o laudo.
    same: ["meu hemograma já saiu?", "queria saber se os exames ficaram prontos"]
    other: are my lab results ready
  - name: preparo-exames
    description: Explica o preparo para exames, como tempo de jejum e remédios que devem ser suspensos.
    same: ["posso tomar café antes de tirar sangue?", "quantas horas de jejum pra glicemia"]
    other: do I have to fast before the blood test
  - name: convenios
    description: Lista os convênios e planos de saúde aceitos pela clínica e o que cada um cobre.
    same: ["vcs atendem unimed?", "aceita plano de saude ou so particular"]
    other: which health plans does the clinic take
  - name: vacinas
    description: Mostra o calendário de vacinação de crianças e adultos e as doses disponíveis.
    same: ["já chegou a vacina da gripe?", "meu bebê fez 4 meses, qual ele tem que tomar agora"]
    other: which vaccines do you have for kids
  - name: pagamento-pix
    description: Gera uma chave ou QR code Pix para pagamento e confirma se o valor foi recebido.
    same: ["me passa o pix", "acabei de pagar, caiu aí?"]
    other: can I pay with pix
  - name: nota-fiscal
    description: Envia a nota fiscal de uma compra ou serviço, com CPF ou CNPJ.
    same: ["preciso da NF pra declarar no imposto de renda", "dá pra colocar o cnpj na nota?"]
    other: I need the tax invoice for my purchase
  - name: calcular-frete
    description: Calcula o valor do frete e o prazo de entrega a partir do CEP.
    same: ["quanto fica pra entregar no 50030-230", "o frete pra manaus é gratis?"]
    other: how much is shipping to Curitiba
  - name: horario-funcionamento
    description: Informa os dias e horários em que a loja abre e fecha, inclusive em feriados.
    same: ["vcs abrem domingo?", "até que horas vocês ficam hoje"]
    other: what time do you close today
  - name: como-chegar
    description: Dá o endereço da loja e explica como chegar de ônibus, metrô ou carro.
    same: ["manda a localização", "fica perto de qual estação do metro"]
    other: what's the nearest metro station to the shop
  - name: renegociar-divida
    description: Propõe um acordo para quitar ou parcelar dívidas em atraso, com desconto nos juros.
    same: ["to devendo 3 meses, tem como parcelar?", "quero limpar meu nome"]
    other: I'd like to renegotiate my debt
  - name: banho-e-tosa
    description: Agenda banho e tosa para cães e gatos, com preço conforme o porte do animal.
    same: ["quanto é pra dar banho num golden", "meu poodle tá muito peludo, tem vaga sábado?"]
    other: can I get my dog groomed on friday
  - name: matricula-escolar
    description: Explica como matricular um aluno na escola, os documentos exigidos e o valor da mensalidade.
    same: ["tem vaga pro 3º ano? minha filha tem 8 anos", "que documentos levo pra matrícula"]
    other: what documents does the school need to enrol my son
  - name: revisao-carro
    description: Agenda a revisão do carro na oficina, com troca de óleo, freios e alinhamento.
    same: ["meu onix bateu 40 mil km, queria deixar aí pra dar uma olhada", "quanto tá a troca de oleo"]
    other: my car is due for an oil change
  - name: bloquear-cartao
    description: Bloqueia um cartão perdido ou roubado e pede um novo.
    same: ["roubaram minha carteira com o cartão dentro!!", "perdi o cartao, bloqueia pra mim"]
    other: block my card please, it was stolen
  - name: falta-de-energia
    description: Registra falta de energia em um endereço e informa a previsão de retorno.
    same: ["tô sem luz desde as 3 da tarde", "quando volta a energia aqui no bairro"]
    other: there's a power outage on my street
  - name: reservar-salao
    description: Reserva o salão de festas ou a churrasqueira do condomínio e informa a taxa.
    same: ["queria fazer um churrasco dia 12, tá livre?", "como alugo o salão pro aniversário do meu filho"]
    other: can I reserve the condo party room
  - name: renovar-receita
    description: Pede ao médico a renovação da receita de um medicamento de uso contínuo.
    same: ["meu remédio de pressão tá acabando", "minha receita venceu, o doutor pode fazer outra?"]
    other: I need a refill of my medication
  - name: visitar-imovel
    description: Marca visita a um apartamento ou casa para alugar ou comprar, com um corretor.
    same: ["vi o anúncio do apê de 2 quartos, posso ir ver?", "a casa da rua das flores ainda ta pra alugar"]
    other: I'd like to visit the apartment you listed
  - name: trancar-academia
    description: Tranca ou cancela o plano da academia e explica a multa por fidelidade.
    same: ["machuquei o joelho e vou ficar um tempo sem treinar", "se eu cancelar agora pago multa?"]
    other: can I freeze my gym membership
  - name: ouvidoria
    description: Registra uma reclamação, sugestão ou elogio e devolve um número de protocolo.
    same: ["fui muito mal atendido ontem e quero reclamar", "queria elogiar a moça do caixa"]
    other: I want to make a complaint

# The crowd is every task for every subject, in both languages, so that it shares the requests' words.
crowd:
  en:
    subjects: [supplier contract, warehouse stock, sales lead, delivery van, office printer, training course,
      marketing campaign, insurance policy, customer survey, server backup, company credit card, press release,
      conference ticket, cleaning service, laptop repair, product photo, payroll run, purchase order, phone plan,
      building permit, blog post, security badge, wholesale account, furniture rental]
    tasks:
      create: Creates a new {} from the details that the user gives.
      cancel: Cancels a {} and explains any fee or deadline.
      status: Checks the status of a {} and says when it will be ready.
      price: Says how much a {} costs, with taxes and discounts.
      schedule: Books a date and time for a {} and sends a reminder.
      change: Changes the name, address or number recorded on a {}.
      history: Lists every {} of the last days, weeks or months.
      approve: Sends a {} to a manager for approval and tracks the answer.
      report: Writes a monthly summary report on each {}.
      problem: Records a problem with a {} and helps to fix it.
      renew: Renews a {} that is about to expire.
      search: Finds a {} by keyword, owner or date.
      rules: Explains the rules and conditions that apply to a {}.
      payment: Takes a payment for a {} and sends the receipt.
      export: Exports a {} to a spreadsheet or PDF file.
      compare: Compares one {} with another and suggests which to choose.
      transfer: Hands a {} over to another employee or team.
      documents: Lists the documents needed for a {} and where to send them.
      archive: Closes and archives a {} that is no longer in use.
      alerts: Sends a message when something changes in a {}.
  pt:
    subjects: [contrato de fornecedor, pedido de atacado, seguro de vida, curso técnico, aluguel de máquina,
      serviço de limpeza, plano de celular, orçamento de obra, cadastro de cliente, lote de estoque,
      evento corporativo, crachá de visitante, empréstimo consignado, projeto de reforma, anúncio de jornal,
      transporte de carga, conserto de notebook, alvará de construção, processo trabalhista, pacote de viagem,
      ensaio fotográfico, uniforme de equipe, certificado digital, consórcio de moto]
    tasks:
      criar: Cria um novo {} com os dados que a pessoa informar.
      cancelar: Cancela um {} e explica taxas e prazos.
      situacao: Consulta a situação de um {} e informa quando fica pronto.
      preco: Diz quanto custa um {}, com impostos e descontos.
      agendar: Marca dia e horário para um {} e envia um lembrete.
      alterar: Troca o nome, o endereço ou o número de um {}.
      historico: Lista cada {} dos últimos dias, semanas ou meses.
      aprovar: Manda um {} para o gerente aprovar e acompanha a resposta.
      relatorio: Faz um relatório mensal de cada {}.
      problema: Registra um problema com um {} e ajuda a resolver.
      renovar: Renova um {} que está para vencer.
      buscar: Encontra um {} por palavra, responsável ou data.
      regras: Explica as regras e condições de um {}.
      pagar: Recebe o pagamento de um {} e envia o comprovante.
      exportar: Exporta um {} para planilha ou PDF.
      comparar: Compara um {} com outro e sugere qual escolher.
      transferir: Passa um {} para outro funcionário ou equipe.
      documentos: Lista os documentos necessários para um {} e onde entregar.
      arquivar: Encerra e arquiva um {} que não é mais usado.
      avisos: Manda uma mensagem quando algo muda em um {}.
