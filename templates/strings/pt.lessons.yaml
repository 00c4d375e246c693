# What the lessons say as they run.
lessons:
  play: Rodar
  pause: Pausar
  practice:
    opening: O disco {discs} só pode ir para C com os outros em B.
    blocked: O disco {larger} precisa chegar a {goal}, então o disco {disc} abre caminho indo para {to}.
    free: O caminho está livre para o disco {disc} ir para {to} e ficar lá.
    lift: Tire-o de {from}.
    drop: Isso. Agora ponha o disco {disc} no pino {to}.
    other: Você pode mover este, mas o disco {disc} é a melhor escolha. Para desistir, escolha de novo o pino {lifted}.
    detour: Essa jogada vale, mas não ajudou.
    shortest: Você conseguiu em {moves} jogadas, e ninguém faz em menos.
    solved: Você conseguiu, em {moves} jogadas. Será que faz em {optimum}?
  recursion:
    enter:
      one: "hanoi({n}, {from}, {to}, {via}) começa. A tarefa: levar 1 disco de {from} para {to}."
      other: "hanoi({n}, {from}, {to}, {via}) começa. A tarefa: levar {count} discos de {from} para {to}."
    enter_none: hanoi({n}, {from}, {to}, {via}) começa, sem nenhum disco para mover.
    base: "n é 0: o caso base. Esta chamada retorna na hora."
    proceed: n é {n}, e não 0, então há trabalho a fazer.
    clear:
      one: Para liberar o disco {n}, a chamada pede que o disco de cima vá de {from} para {via}, e espera.
      other: Para liberar o disco {n}, a chamada pede que os {count} de cima vão de {from} para {via}, e espera.
    clear_none: Não há nada sobre o disco 1, mas o código faz a chamada assim mesmo, com n = 0.
    move: "De volta à chamada com n = {n}, o caminho está livre. Jogada {move}: o disco {n} vai de {from} para {to}."
    rebuild:
      one: Agora ela pede que o disco menor venha atrás, de {via} para {to}, e espera.
      other: Agora ela pede que os {count} discos menores venham atrás, de {via} para {to}, e espera.
    rebuild_none: Nada precisa vir atrás do disco 1, então é mais uma chamada com n = 0.
    return: hanoi({n}, {from}, {to}, {via}) não tem mais linhas. A tarefa está cumprida, e ela retorna.
    done:
      one: A pilha está vazia e o disco está em C, depois de 1 jogada.
      other: A pilha está vazia e a torre está em C, depois de {count} jogadas.
  counter:
    start: Ainda não houve jogadas, então todos os bits são 0. Some um e veja qual disco se move.
    binary: "{move} é {bits} em binário. O bit do disco {disc} acendeu, e esse disco vai de {from} para {to}."
    gray: "{move} é {bits} no código de Gray. Só o bit do disco {disc} mudou, e esse disco vai de {from} para {to}."
  induction:
    start:
      one: Suponha que você saiba mover o bloco em {block} = 1 jogada. Leve a torre toda para C. Escolha um pino para pegar e outro para soltar.
      other: Suponha que você saiba mover o bloco em {block} = {count} jogadas. Leve a torre toda para C. Escolha um pino para pegar e outro para soltar.
    lifted_block: Você está com o bloco na mão. Para onde ele deve ir?
    lifted_largest: Você está com o disco {n} na mão. Para onde ele deve ir?
    moved_block:
      one: O bloco está em {peg}, ao custo de T({smaller}) = 1 jogada. O que pode se mover agora?
      other: O bloco está em {peg}, ao custo de T({smaller}) = {count} jogadas. O que pode se mover agora?
    moved_largest: O disco {n} chegou a {peg} em uma só jogada. Falta apenas o bloco.
    detour: Isso vale, mas não ajuda. O disco {n} precisa de caminho livre até C, e depois o bloco vai para cima dele.
    returned: De volta a {peg}, sem custo.
    empty: Não há o que pegar em {peg}.
    refused: O disco {n} não pode ficar sobre o bloco, que só tem discos menores.
    shortest: "Bloco, disco, bloco: 2 × ({block}) + 1 = {tower}. A fórmula vale para {n} discos, e esta torre pode ser o próximo bloco."
    longer: A torre chegou, depois de {moves} jogadas. Movendo o bloco só duas vezes, bastam {minimum}. Quer tentar de novo?
    block: bloco
    largest: disco {n}
    total:
      one: jogada
      other: jogadas
    peg: "Pino {peg}: {pieces}"
    bare: vazio
  drill:
    disc: Disco {disc}
    stack: "Pino {peg}, de baixo para cima: {discs}."
    empty: O pino {peg} está vazio.
    right:
      one: Certo. Depois dessa, falta 1 jogada.
      other: Certo. Depois dessa, faltam {count} jogadas.
    wrong: Não é essa. Depois dela faltam {left} jogadas; depois da melhor, só {count}.
    settled: O disco {disc} já está em {to}.
    blocked:
      one: O disco {disc} precisa ir de {from} para {to}, então o disco 1 tem de estar em {rest}.
      other: O disco {disc} precisa ir de {from} para {to}, então os menores têm de se juntar em {rest}.
    free: O disco {disc} precisa ir de {from} para {to}, e nada o impede. Essa é a jogada.
    score: "Acertos: {count} de {of}"

# The lessons' fixed text, which no script needs.
lesson_labels:
  discs: Discos
  back: Voltar
  slider: Passo
  move: Jogada
  disc: Disco
  step: "disco {disc}: {from} → {to}"
  no_engine: Este navegador não permite WebAssembly, por isso você vê a versão estática.
  practice:
    title: Partida guiada
    again: Jogar de novo
    clear: Abrir caminho
    cross: Mover o maior
    rebuild: Remontar a torre
    still: "Tente com moedas e depois confira as suas jogadas:"
  recursion:
    title: Linha por linha
    from: de
    to: para
    via: via
    base: "se n = 0: retorne"
    move: mova o disco n
    forward: Avançar
    skip: Próxima jogada
    code: Código
    stack: Pilha de chamadas
    line: linha
    tree: Árvore de chamadas
    calls: As chamadas em ordem
  counter:
    title: Contador binário
    gray_title: Contador de Gray
    forward: Somar um
    binary: Binário
    gray: Gray
  ruler:
    caption: O disco que se move em cada uma das {count} jogadas.
  induction:
    title: Jogue o passo de indução
    total: Supondo T({smaller}) = {price}, são {price} + 1 + {price} = {moves} jogadas.
  drill:
    title: Descubra a jogada
    question: Qual jogada deixa a torre mais perto de C?
    next: Próxima posição
    answer: Resposta
