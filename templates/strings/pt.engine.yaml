# Rótulos do resolvedor, da calculadora, do desafio do dia e do mapa. As quatro seções seguintes vão para os scripts.
tools:
  discs: Discos
  needs_script: Esta ferramenta precisa de JavaScript. Sem ele, fica aqui um exemplo.
  solver:
    setup: O problema
    rules: Regras
    variants:
      classic: Clássico
      four-pegs: Quatro pinos
      ring: Anel de mão única
      line: Só entre vizinhos
      two-colours: Duas cores
    start: Início
    goal: Objetivo
    shuffle: Embaralhar
    help: Digite uma posição, arraste qualquer disco para outro pino ou aperte o botão de um disco para passá-lo ao pino seguinte.
    list: Todas as jogadas
    copy: Copiar
    save: Salvar CSV
    print: Imprimir
  calculator:
    totals: Jogadas e tempo
    pace: Ritmo
    period: por
    periods: { second: segundo, minute: minuto, hour: hora, day: dia }
    three: Com três pinos
    four: Com quatro pinos
    show: Mostrar a jogada
    first: Primeira
    previous: Jogada anterior (−1)
    middle: Do meio
    next: Próxima jogada (+1)
    last: Última
    before: Antes
    after: Depois
  daily:
    needs_script: O desafio de hoje é calculado no seu navegador, e isso exige JavaScript. Aqui está um para resolver com moedas.
    results: Seus resultados
    streak: Sequência
    longest: Recorde
    earlier: Mês anterior
    later: Próximo mês
    fresh: Jogar o novo desafio
    share: Copiar resultado
    erase: Apagar meus resultados
  map:
    controls: Tamanho e zoom
    label: Mapa das posições. As setas do teclado levam a uma posição vizinha.
    zoom_in: Aproximar
    zoom_out: Afastar
    best: Caminho mais curto
    trail: Seu caminho

solver:
  summary:
    one: O caminho mais curto de {start} até {goal} tem {count} jogada.
    other: O caminho mais curto de {start} até {goal} tem {count} jogadas.
  solved: O início já é o objetivo. Mude um disco de lugar em um dos dois.
  disc_on: Disco {disc} {peg}. Passar ao pino seguinte
  csv_header: jogada,disco,de,para
  copied: Copiado.
  not_copied: O navegador não deixou copiar. Selecione a lista.
  fault:
    empty: Digite uma letra para cada disco, a partir do menor, como em BBA.
    too_many: O limite é de {first} discos.
    bad_size: Os discos são numerados de 1 a {first}.
    unexpected: “{first}” não é o número de um disco.
    unknown_peg: O disco {first} está em “{second}”, que não é um pino deste jogo.
    stack_count: Escreva {first} pilhas, com uma barra entre elas.
    no_colour: O disco {first} precisa de uma cor, {first}r para vermelho ou {first}b para azul.
    missing: Falta o disco {first}.
    repeated: O disco {first} aparece duas vezes.
    larger_on_smaller: O disco {first} não pode ficar sobre o disco {second}, que é menor.
    sizes: "O número de discos não bate: {start} no início e {goal} no objetivo."

calculator:
  moves: { one: jogada, other: jogadas }
  move: A jogada {k} leva o disco {disc} de {from} para {to}.
  instant: menos de 0,1 segundo
  bad_discs: Digite um número inteiro de discos, de 1 a {limit}.
  bad_pace: Digite um número inteiro de jogadas, de 1 a {limit}.
  bad_move:
    one: Com um disco só existe uma jogada. Digite 1.
    other: Com {count} discos, digite um número inteiro de 1 a {limit}.
  no_wasm: Este navegador está com o WebAssembly desligado, então a calculadora só pode mostrar este exemplo.

daily:
  open: Resolva sem ajuda para aumentar sua sequência.
  helped: Você usou ajuda, então este dia não vai contar.
  solved: Resolvido em {moves} jogadas. O mínimo é {optimum}.
  solved_best: Resolvido em {moves} jogadas, o mínimo possível!
  solved_helped: Resolvido com ajuda em {moves} jogadas. O mínimo é {optimum}.
  change: O desafio muda à meia-noite UTC, ou {time} no seu horário.
  mark: { solved: resolvido, helped: com ajuda }
  share_title: Torre de Hanói, {date}
  share_streak: { one: "Sequência: {count} dia", other: "Sequência: {count} dias" }
  copied: Copiado. Cole onde quiser.
  not_copied: O navegador não deixou copiar. Selecione o texto.
  confirm_erase: Apagar sua sequência e todos os seus resultados diários?

map:
  where:
    one: Você está em {position}, a {count} jogada do objetivo.
    other: Você está em {position}, a {count} jogadas do objetivo.
  arrived: Você está em {position}, o objetivo.
