# What is printed on a worksheet or its key. These strings are HTML, for the sake of exponents, and formulas
# hold no-break spaces.
sheet:
  title: Tower of Hanoi
  key: Answer key
  name: Name
  class: Class
  date: Date
  copy: Copy
  code: Class code
  levels:
    primary: Ages 8–11
    middle: Ages 11–15
    advanced: Ages 15 and up
  rules: >-
    <b>Take the whole tower from peg A to peg C.</b> Move one disc at a time. Take only the top disc of a peg.
    Never put a disc on a smaller one.
  discs: Discs
  fewest: Fewest moves
  empty_pegs: Three empty pegs to draw on
  judge:
    ask: <b>Is the move allowed?</b> Look at the arrow and tick a box.
    move: Disc {disc} to {to}
    allowed: "Yes"
    forbidden: "No"
    onto_empty: Peg {to} is empty, so it takes any disc.
    onto_larger: Disc {disc} lands on a larger disc.
    onto_smaller: Disc {disc} would cover a smaller disc.
    covered: Disc {disc} is not on top of its peg.
  draw:
    ask: <b>Draw the discs after each move.</b> Number the discs.
    start: Start
    first: First, {from} → {to}
    then: Then, {from} → {to}
  count:
    ask: <b>Play and count.</b> Try to use as few moves as you can. Predict the last column without playing.
    ask_many: <b>Play with 1 to {played} discs</b> and record the fewest moves. Predict the last two columns without playing.
    predict: predict
  pattern:
    ask: <b>Find the pattern.</b> How can you get each number of moves from the one before?
    answer: "Double it and add 1:"
    also: "Also right: the gaps between the numbers double ({gaps})."
  phases:
    ask: <b>Look inside the solution for {discs} discs.</b> How many moves lead from each picture to the next?
    answer: The first and last phases each move a tower of {smaller} discs, which is already in the table.
  rule:
    ask: <b>Find the rule.</b> How do you get each number in the table from the one before? Why does that work?
    why: >-
      The smaller discs move as a tower to B, the largest moves once, and the smaller tower moves again, onto it.
  formula:
    ask: <b>Add 1 to each number of moves.</b> What do you notice? Write a formula for <i>n</i> discs.
    answer: "The results are the powers of 2 ({powers}). So <i>n</i> discs take <b>2<sup><i>n</i></sup> − 1</b> moves."
  wait:
    ask: <b>At one move a second,</b> could you finish a tower of {discs} discs in one day? Show your working.
    answer: >-
      <b>No.</b> It takes 2<sup>{discs}</sup> − 1 = {moves} moves, and a day has {day} seconds:
      {moves} ÷ {day} ≈ <b class="sum">{time}</b>.
    legend: The {discs} discs of the legend would take {moves} moves, or about {time}.
  recurrence:
    ask: >-
      <b>Let <i>T</i>(<i>n</i>) be the fewest moves for <i>n</i> discs.</b> Use the pictures to explain why
      <i>T</i>(<i>n</i>) = 2<i>T</i>(<i>n</i> − 1) + 1, and why no solution is shorter.
    enough: >-
      <b>That many are enough:</b> move <i>n</i> − 1 discs to B, the largest to C, and the <i>n</i> − 1 onto it.
    needed: >-
      <b>Fewer cannot do.</b> Before the largest disc first moves, the others must form a tower on another peg, which
      takes at least <i>T</i>(<i>n</i> − 1) moves. After its last move they are again a tower on another peg, and need
      at least <i>T</i>(<i>n</i> − 1) more. The largest moves at least once.
  induction:
    ask: <b>Prove by induction</b> that <i>T</i>(<i>n</i>) = 2<sup><i>n</i></sup> − 1 for every <i>n</i> ≥ 1.
    base: <b>Base.</b> <i>T</i>(1) = {moves} = 2<sup>1</sup> − 1.
    step: >-
      <b>Step.</b> Suppose that <i>T</i>(<i>k</i>) = 2<sup><i>k</i></sup> − 1 for some <i>k</i> ≥ 1. By the recurrence,<br>
      <i>T</i>(<i>k</i> + 1) = 2<i>T</i>(<i>k</i>) + 1 = 2(2<sup><i>k</i></sup> − 1) + 1 = 2<sup><i>k</i> + 1</sup> − 1.
      So the formula holds for every <i>n</i> ≥ 1.
    values: The first values are {values}.
  estimate:
    ask: >-
      <b>Estimate the years that 64 discs take</b> at one move a second. Use 2<sup>10</sup> ≈ 10<sup>3</sup> and
      1 year ≈ 3.2 × 10<sup>7</sup> s.
    answer: >-
      2<sup>64</sup> = 2<sup>4</sup> × (2<sup>10</sup>)<sup>6</sup> ≈ {factor} × 10<sup>{power}</sup> seconds. Dividing by
      3.2 × 10<sup>7</sup> gives about <b>{years_factor} × 10<sup>{years_power}</sup> years</b>.
    exact: The exact count is {moves} moves, or about {time}.
  trace:
    ask: <b>Trace hanoi({discs}, {from}, {to}, {spare}).</b> Write the moves in order, and count the calls to hanoi.
    code: |-
      hanoi(n, from, to, via):
        if n = 0: return
        hanoi(n − 1, from, via, to)
        move disc n: from → to
        hanoi(n − 1, via, to, from)
    disc: Disc
    move: Move
    calls: "Calls, counting the first:"
  puzzles:
    play: >-
      <b>Someone left these unfinished.</b> Get all the discs to C in as few moves as you can. Write one move in each box,
      like A → B.
    reason: >-
      <b>Without playing, find the fewest moves</b> that take all the discs to C, and the first of them.
      Start from the largest disc.
    check: The two shortest solutions add up to {total} moves.
    first: First move
    used: "Moves I used:"
    minimum: Minimum
    solution: Solution
    qr: QR code that opens this puzzle on the board
    scan: Scan to play
    notation: The number before each move is the disc. Each puzzle has only one shortest solution.
    method: >-
      From the largest disc down: a disc <i>d</i> that is not where it is needed costs 2<sup><i>d</i> − 1</sup> moves (its own,
      and the smaller tower following it), and the smaller discs are then needed on the third peg.
    see_copies: Every copy has its own puzzles. Their answers follow, by copy number.

# The controls above a worksheet.
worksheet:
  level: Level
  print_what: What to print
  student: Student sheet
  key: Answer key
  both: Both
  print: Print
  print_hint: Print from the browser's menu (Ctrl+P). To print on both sides, do the sheet and the key separately.
  set: Make a class set
  set_hint: Every copy gets its own puzzles, with the same total of moves. The same class code always gives the same set.
  no_script: Class sets need JavaScript.
  two_runs: "The print window opens twice: first for the students, then for the key. That keeps answers off the back of a student's page."
  copies: Copies
  make: Make the set
  single: Back to one sheet

classroom:
  made:
    one: "{count} copy for class {code}, and {keys} pages of answers."
    other: "{count} copies for class {code}, and {keys} pages of answers."
  bad_copies: The number of copies must be a whole number from 1 to {most}.
  bad_code: The class code must have 1 to {most} characters.
  no_engine: Class sets need WebAssembly, which this browser has turned off. The sheet below still prints.

paper_tower:
  title: Paper tower
  cut: <b>Cut out the discs</b> along the dashed lines, then cut off the base. Stack the discs on A, the largest at the bottom.
  disc: Disc {disc}
  start: start
  goal: goal

embed_form:
  game: The game
  open: Open the board alone
  discs: Discs
  help: Offer hints and the solution
  snippet: Line to paste
  copy: Copy
  frame_title: Tower of Hanoi
  no_address: Put this site's address before the file name in the line above.

embed:
  copied: Copied.
  copy_by_hand: The line is selected. Copy it with Ctrl+C.
  local: This line points to a file on your computer. For a page on the web, make it on the published site.

download:
  link: Download the site as one file
  unavailable: This edition of the site has no download.
