diagram:
  holds:
    one: "O pino {peg} tem o disco {discs}."
    other: "O pino {peg} tem os discos {discs}, de baixo para cima."
  empty: "O pino {peg} está vazio."
  red: "{disc} vermelho"
  blue: "{disc} azul"
  arrow: "Uma seta vai de {from} para {to}."
  forbidden: "Uma seta riscada vai de {from} para {to}."
  step: "Jogada {number}: disco {disc}, {way}"
  done:
    one: "Pronto, em uma jogada."
    other: "Pronto, em {count} jogadas."
  clear:
    one: "1. O disco 1 vai para B."
    other: "1. Os {count} discos menores vão para B, em {moves} jogadas."
  largest: "2. O disco {disc} vai para C, em uma jogada."
  rebuild:
    one: "3. O disco 1 vai para C."
    other: "3. Os discos menores vão para C, em mais {moves} jogadas."

table:
  discs: "Discos"
  solution:
    one: "Solução para 1 disco"
    other: "Solução para {count} discos"
  moves: "Jogadas"
  time: "Tempo"
  recurrence: "Mínimo de jogadas"
  first_move: "Primeira jogada"
  classic: "Clássico"
  four_pegs: "Quatro pinos"
  ring: "Anel"
  line: "Só entre vizinhos"
  two_colours: "Duas cores"
  positions: "Posições"
  edges: "Arestas"
  disc: "Disco"
  first_moved: "Estreia na jogada"
  total: "Total"

listing:
  copy: "Copiar"
  copied: "Copiado"
  not_copied: "Não copiado"
  download: "Baixar"
