# The board's script.
board:
  discs: { one: "{count} disc", other: "{count} discs" }
  pairs: { one: "{count} pair", other: "{count} pairs" }
  colour: { r: "red {disc}", b: "blue {disc}" }
  solve: "Solve"
  replay: "Replay"
  play: "Play"
  pause: "Pause"
  move: "disc {disc}: {from} → {to}"
  move_of: "Move {move} of {length}"
  start: "Start"
  percent: "{value}%"
  minimum: { one: "It can be done in {count} move", other: "It can be done in {count} moves" }
  on_path: "On the optimal path"
  off_path: { one: "{count} move off the optimal path", other: "{count} moves off the optimal path" }
  to_go: { one: "{count} to go", other: "{count} to go" }
  won: { one: "Solved in {count} move.", other: "Solved in {count} moves." }
  over: "The discs are all in place."
  working: "Working out the shortest paths…"
  no_wasm: "This board needs WebAssembly, which is turned off in this browser."
  copied: "Link copied."
  not_copied: "Copy the link from the box below."
  erased: "The saved game and the records have been erased."
  task:
    tower: "Take every disc to peg {peg}."
    colours: "Sort the colours as marked below the pegs."
    other: "Arrange the discs as marked below the pegs."
  rule:
    classic: "Tap or drag; never put a larger one on a smaller."
    four-pegs: "There are two spare pegs; the rules are the usual ones."
    ring: "Discs go one way only: A → B → C → A."
    line: "Discs move only between neighbouring pegs."
    two-colours: "A disc may rest on one of its own size."
  goal: { tower: "goal", discs: "goal: {discs}", r: "● red", b: "■ blue" }
  refusal:
    empty: "Peg {peg} has no disc to lift."
    larger: "Disc {disc} cannot go on disc {onto}: a larger disc never rests on a smaller one."
    wrong_way: "A disc cannot go from {from} to {to}: the ring runs A → B → C → A."
    not_neighbours: "A disc cannot jump from {from} to {to}: it moves only to a neighbouring peg."
    no_such_peg: "This game has no such peg."
  hint:
    move: "Move disc {disc} from {from} to {to}."
    place: "It is the largest disc out of place, and its way to {place} is clear."
    stopover: "It is the largest disc out of place, and stops there on its way to {place}."
    gather:
      one: "Disc {large} must reach {place}, so disc 1 has to wait on {spare}."
      other: "Disc {large} must reach {place}, so the {count} smaller discs have to gather on {spare}."
    make_way: "Disc {large} must reach {place}, so the others have to make way."
  fault:
    link: "This link could not be used."
    variant: "It names no known variant."
    size: "The board holds from 1 to {limit} discs."
    start: "The start is not a position of this game."
    goal: "The goal is not a position of this game."
    sizes: "The start and the goal need the same number of discs."
    moves: "Those moves are not a legal game, so this one starts afresh."
  peg:
    empty: "Peg {peg}: empty."
    holds: { one: "Peg {peg}: disc {discs}.", other: "Peg {peg}: discs {discs}, from the bottom up." }
    lifted: "Disc {disc} is lifted."
    target: "The lifted disc can go here."
    goal: "Goal: {discs}."
  lifted: "Disc {disc} lifted from {peg}."
  put_back: "Disc put back."
  moved: "Move {move}: disc {disc} from {from} to {to}."
  at_start: { one: "Starting position, with {count} disc.", other: "Starting position, with {count} discs." }
  playing: { solve: "Solving.", replay: "Playing the moves." }
  result:
    perfect: "Perfect!"
    solved: "Solved!"
    helped: "Solved with help"
    moves: { one: "{count} move in {time}.", other: "{count} moves in {time}." }
    minimum: "That is the minimum."
    over: "{count} over the minimum of {optimum}."
    taken_back: { one: "{count} move taken back.", other: "{count} moves taken back." }
    record: "A new record!"
    best: { one: "Your best: {count} move in {time}.", other: "Your best: {count} moves in {time}." }
    no_record: "It sets no record."
  review:
    flawless: "Every move brought the goal nearer."
    mistakes: { one: "{count} move did not help.", other: "{count} moves did not help." }
    mistake: { one: "It cost {count} extra move. Better was {better}.", other: "It cost {count} extra moves. Better was {better}." }
    taken_back: { one: "You took this move back.", other: "You took back {count} moves, starting with this one." }
    retry: "Retry from here"
    retrying: "Here is the board before move {move}. Find a better one."

# The board's template.
board_parts:
  name: "Tower of Hanoi board"
  peg: { one: "Peg {peg}: {count} disc.", other: "Peg {peg}: {count} discs." }
  no_script: "Turn on JavaScript to move the discs."
  size: "Number of discs"
  discs: "Discs"
  moves: "Moves"
  time: "Time"
  efficiency: "Efficiency"
  taken_back: "Taken back"
  focus: "Focus mode"
  undo: "Undo"
  redo: "Redo"
  restart: "Restart"
  hint: "Hint"
  step: "1 move"
  shuffle: "New puzzle"
  first: "Start"
  back: "Back"
  forward: "Next"
  last: "End"
  jump: "Go to move"
  timeline: "Timeline"
  speed: "Speed"
  next: "One more disc"
  open_review: "Review"
  panel: "Moves, review and records"
  list: "The moves of this game"
  review: "Review"
  no_review: "Finish the game to see where you lost moves, and what would have been better."
  chart: "The distance to the goal after each move"
  chart_key: "Distance to the goal, move by move. The dashed line is a perfect game, dots are wasted moves, and ticks are moves taken back."
  more: "Show more"
  share: "Share"
  share_position: "Copy link to position"
  share_game: "Copy link to game"
  link: "Link"
  solver: "Solve from here"
  records: "Your records"
  no_records: "Win without help to set a record. Records stay in this browser."
  erase: "Erase saved game and records"
  solution: "Every move of the solution"
