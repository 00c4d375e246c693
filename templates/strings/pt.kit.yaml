# What is printed on a worksheet or its key. These strings are HTML, for the sake of exponents, and formulas
# hold no-break spaces.
sheet:
  title: Torre de Hanói
  key: Gabarito
  name: Nome
  class: Turma
  date: Data
  copy: Cópia
  code: Código da turma
  levels:
    primary: 3º ao 5º ano
    middle: 6º ao 9º ano
    advanced: Ensino Médio
  rules: >-
    <b>Leve a torre inteira do pino A para o pino C.</b> Mova um disco de cada vez. Pegue só o disco de cima.
    Nunca ponha um disco sobre outro menor.
  discs: Discos
  fewest: Mínimo de jogadas
  empty_pegs: Três pinos vazios para desenhar
  judge:
    ask: <b>Pode ou não pode?</b> Observe a seta e marque um X.
    move: Disco {disc} para {to}
    allowed: Pode
    forbidden: Não pode
    onto_empty: O pino {to} está vazio e aceita qualquer disco.
    onto_larger: O disco {disc} fica sobre um disco maior.
    onto_smaller: O disco {disc} ficaria sobre um disco menor.
    covered: O disco {disc} não é o de cima do seu pino.
  draw:
    ask: <b>Desenhe os discos depois de cada jogada.</b> Escreva o número de cada um.
    start: Início
    first: Primeiro, {from} → {to}
    then: Depois, {from} → {to}
  count:
    ask: <b>Jogue e conte.</b> Tente usar o mínimo de jogadas. Na última coluna, dê um palpite sem jogar.
    ask_many: <b>Jogue com 1 a {played} discos</b> e anote o mínimo de jogadas. Nas duas últimas colunas, dê um palpite sem jogar.
    predict: palpite
  pattern:
    ask: <b>Descubra o padrão.</b> Como obter cada número de jogadas a partir do anterior?
    answer: "É o dobro mais 1:"
    also: "Também vale: a diferença entre os números vai dobrando ({gaps})."
  phases:
    ask: <b>Veja por dentro a solução com {discs} discos.</b> Quantas jogadas levam de cada figura à seguinte?
    answer: A primeira e a última etapa movem uma torre de {smaller} discos, e esse número já está na tabela.
  rule:
    ask: <b>Descubra a regra.</b> Como obter cada número da tabela a partir do anterior? Por que isso funciona?
    why: >-
      A torre dos discos menores vai para B, o maior se move uma vez, e a torre menor se move de novo, para cima dele.
  formula:
    ask: <b>Some 1 a cada número de jogadas.</b> O que você observa? Escreva uma fórmula para <i>n</i> discos.
    answer: "Aparecem as potências de 2 ({powers}). Logo, <i>n</i> discos exigem <b>2<sup><i>n</i></sup> − 1</b> jogadas."
  wait:
    ask: <b>A uma jogada por segundo,</b> dá para terminar uma torre de {discs} discos em um dia? Mostre as contas.
    answer: >-
      <b>Não.</b> São 2<sup>{discs}</sup> − 1 = {moves} jogadas, e um dia tem {day} segundos:
      {moves} ÷ {day} ≈ <b class="sum">{time}</b>.
    legend: Os {discs} discos da lenda exigiriam {moves} jogadas, ou cerca de {time}.
  recurrence:
    ask: >-
      <b>Seja <i>T</i>(<i>n</i>) o mínimo de jogadas com <i>n</i> discos.</b> Use as figuras para explicar por que
      <i>T</i>(<i>n</i>) = 2<i>T</i>(<i>n</i> − 1) + 1 e por que não há solução mais curta.
    enough: >-
      <b>Essas jogadas bastam:</b> leve <i>n</i> − 1 discos para B, o maior para C e os <i>n</i> − 1 para cima dele.
    needed: >-
      <b>Com menos não dá.</b> Antes da primeira jogada do disco maior, os outros têm de formar uma torre em outro pino,
      o que custa pelo menos <i>T</i>(<i>n</i> − 1) jogadas. Depois da última, eles são de novo uma torre em outro pino e
      exigem pelo menos mais <i>T</i>(<i>n</i> − 1). E o maior se move pelo menos uma vez.
  induction:
    ask: <b>Prove por indução</b> que <i>T</i>(<i>n</i>) = 2<sup><i>n</i></sup> − 1 para todo <i>n</i> ≥ 1.
    base: <b>Base.</b> <i>T</i>(1) = {moves} = 2<sup>1</sup> − 1.
    step: >-
      <b>Passo.</b> Suponha que <i>T</i>(<i>k</i>) = 2<sup><i>k</i></sup> − 1 para algum <i>k</i> ≥ 1. Pela recorrência,<br>
      <i>T</i>(<i>k</i> + 1) = 2<i>T</i>(<i>k</i>) + 1 = 2(2<sup><i>k</i></sup> − 1) + 1 = 2<sup><i>k</i> + 1</sup> − 1.
      Logo, a fórmula vale para todo <i>n</i> ≥ 1.
    values: Os primeiros valores são {values}.
  estimate:
    ask: >-
      <b>Estime quantos anos levam 64 discos,</b> a uma jogada por segundo. Use 2<sup>10</sup> ≈ 10<sup>3</sup> e
      1 ano ≈ 3,2 × 10<sup>7</sup> s.
    answer: >-
      2<sup>64</sup> = 2<sup>4</sup> × (2<sup>10</sup>)<sup>6</sup> ≈ {factor} × 10<sup>{power}</sup> segundos. Dividindo por
      3,2 × 10<sup>7</sup>, são cerca de <b>{years_factor} × 10<sup>{years_power}</sup> anos</b>.
    exact: A conta exata dá {moves} jogadas, ou cerca de {time}.
  trace:
    ask: <b>Execute hanoi({discs}, {from}, {to}, {spare}) à mão.</b> Escreva as jogadas em ordem e conte as chamadas de hanoi.
    code: |-
      hanoi(n, de, para, via):
        se n = 0: retorne
        hanoi(n − 1, de, via, para)
        mova o disco n: de → para
        hanoi(n − 1, via, para, de)
    disc: Disco
    move: Jogada
    calls: "Chamadas, contando a primeira:"
  puzzles:
    play: >-
      <b>Alguém parou no meio do jogo.</b> Leve todos os discos para C com o mínimo de jogadas. Escreva uma jogada em cada
      quadrinho, assim: A → B.
    reason: >-
      <b>Sem jogar, calcule o mínimo de jogadas</b> para levar todos os discos até C e diga qual é a primeira.
      Comece pelo disco maior.
    check: Os dois mínimos somam {total} jogadas.
    first: Primeira jogada
    used: "Jogadas que usei:"
    minimum: Mínimo
    solution: Solução
    qr: Código QR que abre este desafio no tabuleiro
    scan: Jogue na tela
    notation: O número antes de cada jogada é o do disco. Cada desafio tem uma única solução mínima.
    method: >-
      Do maior disco para o menor: um disco <i>d</i> fora do lugar custa 2<sup><i>d</i> − 1</sup> jogadas (a dele e as da
      torre menor, que vem atrás), e o lugar dos menores passa a ser o terceiro pino.
    see_copies: Cada cópia tem seus próprios desafios. As respostas vêm a seguir, pelo número da cópia.

# The controls above a worksheet.
worksheet:
  level: Nível
  print_what: O que imprimir
  student: Atividade
  key: Gabarito
  both: Os dois
  print: Imprimir
  print_hint: Imprima pelo menu do navegador (Ctrl+P). Em frente e verso, imprima a atividade e o gabarito separadamente.
  set: Gerar as folhas da turma
  set_hint: Cada cópia tem seus próprios desafios, com o mesmo total de jogadas. O mesmo código gera sempre as mesmas folhas.
  no_script: As folhas da turma precisam de JavaScript.
  two_runs: "A janela de impressão abre duas vezes: primeiro para as atividades, depois para o gabarito. Assim, nenhuma resposta sai no verso da folha de um estudante."
  copies: Cópias
  make: Gerar
  single: Voltar à folha única

classroom:
  made:
    one: "{count} cópia para a turma {code} e {keys} páginas de gabarito."
    other: "{count} cópias para a turma {code} e {keys} páginas de gabarito."
  bad_copies: O número de cópias deve ser um inteiro de 1 a {most}.
  bad_code: O código da turma deve ter de 1 a {most} caracteres.
  no_engine: As folhas da turma precisam de WebAssembly, que está desativado neste navegador. A folha abaixo pode ser impressa mesmo assim.

paper_tower:
  title: Torre de papel
  cut: <b>Recorte os discos</b> nas linhas tracejadas e separe a base. Empilhe os discos em A, com o maior embaixo.
  disc: Disco {disc}
  start: início
  goal: destino

embed_form:
  game: O jogo
  open: Abrir só o tabuleiro
  discs: Discos
  help: Oferecer dicas e a solução
  snippet: Linha para colar
  copy: Copiar
  frame_title: Torre de Hanói
  no_address: Na linha acima, ponha o endereço deste site antes do nome do arquivo.

embed:
  copied: Copiado.
  copy_by_hand: A linha está selecionada. Copie com Ctrl+C.
  local: Esta linha aponta para um arquivo do seu computador. Para uma página na internet, gere a linha no site publicado.

download:
  link: Baixar o site em um só arquivo
  unavailable: Esta edição do site não tem arquivo para baixar.
