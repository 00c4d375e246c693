# O script do tabuleiro.
board:
  discs: { one: "{count} disco", other: "{count} discos" }
  pairs: { one: "{count} par", other: "{count} pares" }
  colour: { r: "{disc} vermelho", b: "{disc} azul" }
  solve: "Resolver"
  replay: "Rever"
  play: "Reproduzir"
  pause: "Pausar"
  move: "disco {disc}: {from} → {to}"
  move_of: "Jogada {move} de {length}"
  start: "Início"
  percent: "{value}%"
  minimum: { one: "Dá para resolver em {count} jogada", other: "Dá para resolver em {count} jogadas" }
  on_path: "No caminho ótimo"
  off_path: { one: "{count} jogada fora do caminho ótimo", other: "{count} jogadas fora do caminho ótimo" }
  to_go: { one: "falta {count}", other: "faltam {count}" }
  won: { one: "Resolvido em {count} jogada.", other: "Resolvido em {count} jogadas." }
  over: "Todos os discos já estão no lugar."
  working: "Calculando os caminhos mais curtos…"
  no_wasm: "Este tabuleiro precisa de WebAssembly, que está desativado neste navegador."
  copied: "Link copiado."
  not_copied: "Copie o link da caixa abaixo."
  erased: "A partida salva e os recordes foram apagados."
  task:
    tower: "Leve os discos ao pino {peg}."
    colours: "Separe as cores como indicado na base."
    other: "Arrume os discos como indicado na base."
  rule:
    classic: "Toque ou arraste; nunca ponha um maior sobre um menor."
    four-pegs: "São dois pinos auxiliares, com as regras de sempre."
    ring: "Os discos só andam em um sentido: A → B → C → A."
    line: "Os discos só passam de um pino para o vizinho."
    two-colours: "Discos do mesmo tamanho se empilham."
  goal: { tower: "destino", discs: "destino: {discs}", r: "● vermelhos", b: "■ azuis" }
  refusal:
    empty: "Não há disco para pegar no pino {peg}."
    larger: "O disco {disc} não pode ir sobre o disco {onto}: um disco maior nunca fica sobre um menor."
    wrong_way: "Um disco não pode ir de {from} para {to}: o sentido do anel é A → B → C → A."
    not_neighbours: "Um disco não pode saltar de {from} para {to}: ele só passa para um pino vizinho."
    no_such_peg: "Este jogo não tem esse pino."
  hint:
    move: "Leve o disco {disc} de {from} para {to}."
    place: "Ele é o maior disco fora do lugar, e o caminho até {place} está livre."
    stopover: "Ele é o maior disco fora do lugar e faz uma parada ali, a caminho de {place}."
    gather:
      one: "O disco {large} precisa chegar a {place}, então o disco 1 tem de esperar em {spare}."
      other: "O disco {large} precisa chegar a {place}, então os {count} menores têm de se juntar em {spare}."
    make_way: "O disco {large} precisa chegar a {place}, então os outros têm de abrir caminho."
  fault:
    link: "Não foi possível usar este link."
    variant: "A variante indicada não existe."
    size: "O tabuleiro aceita de 1 a {limit} discos."
    start: "O início não é uma posição deste jogo."
    goal: "O objetivo não é uma posição deste jogo."
    sizes: "O início e o objetivo precisam ter o mesmo número de discos."
    moves: "Essas jogadas não formam uma partida válida, então o jogo começa do zero."
  peg:
    empty: "Pino {peg}: vazio."
    holds: { one: "Pino {peg}: disco {discs}.", other: "Pino {peg}: discos {discs}, de baixo para cima." }
    lifted: "O disco {disc} está levantado."
    target: "O disco levantado pode vir para cá."
    goal: "Objetivo: {discs}."
  lifted: "Disco {disc} levantado do pino {peg}."
  put_back: "Disco devolvido."
  moved: "Jogada {move}: disco {disc} de {from} para {to}."
  at_start: { one: "Posição inicial, com {count} disco.", other: "Posição inicial, com {count} discos." }
  playing: { solve: "Resolvendo.", replay: "Reproduzindo as jogadas." }
  result:
    perfect: "Perfeito!"
    solved: "Resolvido!"
    helped: "Resolvido com ajuda"
    moves: { one: "{count} jogada em {time}.", other: "{count} jogadas em {time}." }
    minimum: "É o mínimo possível."
    over: "{count} acima do mínimo, que é {optimum}."
    taken_back: { one: "{count} jogada desfeita.", other: "{count} jogadas desfeitas." }
    record: "Novo recorde!"
    best: { one: "Seu recorde: {count} jogada em {time}.", other: "Seu recorde: {count} jogadas em {time}." }
    no_record: "Não vale recorde."
  review:
    flawless: "Todas as jogadas aproximaram você do objetivo."
    mistakes: { one: "{count} jogada não ajudou.", other: "{count} jogadas não ajudaram." }
    mistake: { one: "Custou {count} jogada a mais. O melhor era o {better}.", other: "Custou {count} jogadas a mais. O melhor era o {better}." }
    taken_back: { one: "Você desfez esta jogada.", other: "Você desfez {count} jogadas, a partir desta." }
    retry: "Tentar daqui"
    retrying: "Este é o tabuleiro antes da jogada {move}. Encontre uma melhor."

# O modelo do tabuleiro.
board_parts:
  name: "Tabuleiro da Torre de Hanói"
  peg: { one: "Pino {peg}: {count} disco.", other: "Pino {peg}: {count} discos." }
  no_script: "Ative o JavaScript para mover os discos."
  size: "Número de discos"
  discs: "Discos"
  moves: "Jogadas"
  time: "Tempo"
  efficiency: "Eficiência"
  taken_back: "Desfeitas"
  focus: "Modo foco"
  undo: "Desfazer"
  redo: "Refazer"
  restart: "Recomeçar"
  hint: "Dica"
  step: "1 jogada"
  shuffle: "Novo desafio"
  first: "Início"
  back: "Voltar"
  forward: "Avançar"
  last: "Fim"
  jump: "Ir para a jogada"
  timeline: "Linha do tempo"
  speed: "Velocidade"
  next: "Mais um disco"
  open_review: "Análise"
  panel: "Jogadas, análise e recordes"
  list: "As jogadas desta partida"
  review: "Análise"
  no_review: "Termine a partida para ver onde você perdeu jogadas e o que teria sido melhor."
  chart: "A distância até o objetivo depois de cada jogada"
  chart_key: "Distância até o objetivo, jogada a jogada. A linha tracejada é a partida perfeita, os pontos são jogadas perdidas e os traços, jogadas desfeitas."
  more: "Mostrar mais"
  share: "Compartilhar"
  share_position: "Copiar link da posição"
  share_game: "Copiar link da partida"
  link: "Link"
  solver: "Resolver a partir daqui"
  records: "Seus recordes"
  no_records: "Vença sem ajuda para marcar um recorde. Os recordes ficam neste navegador."
  erase: "Apagar partida salva e recordes"
  solution: "Todas as jogadas da solução"
