# Labels of the solver, calculator, daily challenge and map. The four sections after it go to their scripts.
tools:
  discs: Discs
  needs_script: This tool needs JavaScript. Without it, here is one example.
  solver:
    setup: The problem
    rules: Rules
    variants:
      classic: Classic
      four-pegs: Four pegs
      ring: One-way ring
      line: Neighbours only
      two-colours: Two colours
    start: Start
    goal: Goal
    shuffle: Shuffle
    help: Type a position, drag any disc to another peg, or press a disc's button to send it to the next peg.
    list: Every move
    copy: Copy
    save: Save as CSV
    print: Print
  calculator:
    totals: Moves and time
    pace: Pace
    period: per
    periods: { second: second, minute: minute, hour: hour, day: day }
    three: On three pegs
    four: On four pegs
    show: Show move
    first: First
    previous: Previous move (−1)
    middle: Middle
    next: Next move (+1)
    last: Last
    before: Before
    after: After
  daily:
    needs_script: Today's puzzle is worked out in your browser, and that needs JavaScript. Here is one to solve with coins.
    results: Your results
    streak: Streak
    longest: Longest
    earlier: Previous month
    later: Next month
    fresh: Play the new puzzle
    share: Copy result
    erase: Erase my results
  map:
    controls: Size and zoom
    label: Map of positions. The arrow keys go to a neighbouring position.
    zoom_in: Zoom in
    zoom_out: Zoom out
    best: Shortest way
    trail: Your path

solver:
  summary:
    one: The shortest way from {start} to {goal} takes {count} move.
    other: The shortest way from {start} to {goal} takes {count} moves.
  solved: The start is already the goal. Move a disc in one of them.
  disc_on: Disc {disc} {peg}. Send it to the next peg
  csv_header: move,disc,from,to
  copied: Copied.
  not_copied: The browser would not copy. Select the list instead.
  fault:
    empty: Type a letter for each disc, smallest first, such as BBA.
    too_many: The limit is {first} discs.
    bad_size: Discs are numbered from 1 to {first}.
    unexpected: “{first}” is not a disc's number.
    unknown_peg: Disc {first} is on “{second}”, which is not a peg of this game.
    stack_count: Write {first} stacks, with a slash between them.
    no_colour: Disc {first} needs a colour, {first}r for red or {first}b for blue.
    missing: Disc {first} is missing.
    repeated: Disc {first} appears twice.
    larger_on_smaller: Disc {first} cannot rest on disc {second}, which is smaller.
    sizes: "The numbers of discs differ: {start} at the start, {goal} in the goal."

calculator:
  moves: { one: move, other: moves }
  move: Move {k} takes disc {disc} from {from} to {to}.
  instant: under 0.1 seconds
  bad_discs: Type a whole number of discs from 1 to {limit}.
  bad_pace: Type a whole number of moves from 1 to {limit}.
  bad_move:
    one: One disc takes only one move, so type 1.
    other: With {count} discs, type a whole number from 1 to {limit}.
  no_wasm: This browser has WebAssembly turned off, so the calculator can show only this example.

daily:
  open: Solve it without help to add to your streak.
  helped: You used help, so this day will not count.
  solved: Solved in {moves} moves. The minimum is {optimum}.
  solved_best: Solved in {moves} moves, the fewest possible!
  solved_helped: Solved with help in {moves} moves. The minimum is {optimum}.
  change: The puzzle changes at midnight UTC, which is {time} where you are.
  mark: { solved: solved, helped: with help }
  share_title: Tower of Hanoi, {date}
  share_streak: { one: "Streak: {count} day", other: "Streak: {count} days" }
  copied: Copied. Paste it wherever you like.
  not_copied: The browser would not copy. Select the text instead.
  confirm_erase: Erase your streak and all your daily results?

map:
  where:
    one: You are at {position}, {count} move from the goal.
    other: You are at {position}, {count} moves from the goal.
  arrived: You are at {position}, the goal.
