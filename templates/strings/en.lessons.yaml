# What the lessons say as they run.
lessons:
  play: Play
  pause: Pause
  practice:
    opening: Disc {discs} can only go to C once the others are on B.
    blocked: Disc {larger} needs to reach {goal}, so disc {disc} must make way by going to {to}.
    free: The way is clear for disc {disc} to go to {to}, and stay there.
    lift: Lift it from {from}.
    drop: Good. Now put disc {disc} on peg {to}.
    other: You may move this one, but disc {disc} is the quicker choice. To change your mind, choose peg {lifted} again.
    detour: Allowed, but no closer to the goal.
    shortest: You did it in {moves} moves, and nobody can do it in fewer.
    solved: You did it, in {moves} moves. Can you do it in {optimum}?
  recursion:
    enter:
      one: "hanoi({n}, {from}, {to}, {via}) begins. Its job: take 1 disc from {from} to {to}."
      other: "hanoi({n}, {from}, {to}, {via}) begins. Its job: take {count} discs from {from} to {to}."
    enter_none: hanoi({n}, {from}, {to}, {via}) begins, with no discs to move.
    base: "n is 0: the base case. This call returns at once."
    proceed: n is {n}, not 0, so there is work to do.
    clear:
      one: To free disc {n}, it asks for the disc above to go from {from} to {via}, and waits.
      other: To free disc {n}, it asks for the {count} discs above to go from {from} to {via}, and waits.
    clear_none: Nothing is above disc 1, but the code makes the call all the same, with n = 0.
    move: "Back in the call with n = {n}, the way is clear. Move {move}: disc {n} goes from {from} to {to}."
    rebuild:
      one: Now it asks for the smaller disc to follow, from {via} to {to}, and waits.
      other: Now it asks for the {count} smaller discs to follow, from {via} to {to}, and waits.
    rebuild_none: Nothing has to follow disc 1, so this is another call with n = 0.
    return: hanoi({n}, {from}, {to}, {via}) has no lines left. Its job is done, and it returns.
    done:
      one: The stack is empty and the disc is on C, after 1 move.
      other: The stack is empty and the tower is on C, after {count} moves.
  counter:
    start: No moves yet, so every bit is 0. Add one and see which disc moves.
    binary: "{move} is {bits} in binary. The bit of disc {disc} turned on, and that disc goes from {from} to {to}."
    gray: "{move} is {bits} in Gray code. Only the bit of disc {disc} changed, and that disc goes from {from} to {to}."
  induction:
    start:
      one: Suppose you can move the framed block in {block} = 1 move. Take the whole tower to C. Choose a peg to lift from, then one to drop on.
      other: Suppose you can move the framed block in {block} = {count} moves. Take the whole tower to C. Choose a peg to lift from, then one to drop on.
    lifted_block: You are holding the block. Where should it go?
    lifted_largest: You are holding disc {n}. Where should it go?
    moved_block:
      one: The block is on {peg}, at a cost of T({smaller}) = 1 move. What can move now?
      other: The block is on {peg}, at a cost of T({smaller}) = {count} moves. What can move now?
    moved_largest: Disc {n} is on {peg}, in a single move. Only the block is left.
    detour: That is allowed, but it does not help. Disc {n} needs a clear way to C, and then the block must follow it.
    returned: Back on {peg}, at no cost.
    empty: There is nothing to lift on {peg}.
    refused: Disc {n} cannot rest on the block, whose discs are all smaller.
    shortest: "Block, disc, block: 2 × ({block}) + 1 = {tower}. The formula holds for {n} discs, so this tower can be the next block."
    longer: The tower has arrived, after {moves} moves. Move the block only twice and it takes {minimum}. Try again?
    block: block
    largest: disc {n}
    total:
      one: move
      other: moves
    peg: "Peg {peg}: {pieces}"
    bare: empty
  drill:
    disc: Disc {disc}
    stack: "Peg {peg}, from the bottom: {discs}."
    empty: Peg {peg} is empty.
    right:
      one: Right. That leaves 1 move.
      other: Right. That leaves {count} moves.
    wrong: Not quite. That leaves {left} moves, and the best choice leaves {count}.
    settled: Disc {disc} is already on {to}.
    blocked:
      one: Disc {disc} must go from {from} to {to}, so disc 1 has to be on {rest}.
      other: Disc {disc} must go from {from} to {to}, so the smaller discs have to gather on {rest}.
    free: Disc {disc} must go from {from} to {to}, and nothing stops it. That is the move.
    score: "{count} of {of} right"

# The lessons' fixed text, which no script needs.
lesson_labels:
  discs: Discs
  back: Back
  slider: Step
  move: Move
  disc: Disc
  step: "disc {disc}: {from} → {to}"
  no_engine: This browser does not allow WebAssembly, so here is the version that stands still.
  practice:
    title: Coached game
    again: Play again
    clear: Clear the way
    cross: Move the largest
    rebuild: Rebuild on top
    still: "Try it with coins, then check your moves:"
  recursion:
    title: Line by line
    from: from
    to: to
    via: via
    base: "if n = 0: return"
    move: move disc n
    forward: Step
    skip: Next move
    code: Code
    stack: Call stack
    line: line
    tree: Call tree
    calls: The calls in order
  counter:
    title: Binary counter
    gray_title: Gray code counter
    forward: Add one
    binary: Binary
    gray: Gray
  ruler:
    caption: The disc that makes each of the {count} moves.
  induction:
    title: Play the induction step
    total: Assuming T({smaller}) = {price}, that makes {price} + 1 + {price} = {moves} moves.
  drill:
    title: Find the move
    question: Which move brings the tower closer to C?
    next: Next position
    answer: Answer
