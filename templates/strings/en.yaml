# The interface text in English. Keep each {name} as it is: the site puts a value there.

language:
  tag: en
  name: English
  single_file: tower-of-hanoi

site:
  title: Tower of Hanoi
  motto: To play, understand and teach.

format:
  group: ","
  decimal: "."
  second: { one: "{count} second", under_two: "{count} seconds", other: "{count} seconds" }
  minute: { one: "{count} minute", under_two: "{count} minutes", other: "{count} minutes" }
  hour: { one: "{count} hour", under_two: "{count} hours", other: "{count} hours" }
  day: { one: "{count} day", under_two: "{count} days", other: "{count} days" }
  year: { one: "{count} year", under_two: "{count} years", other: "{count} years" }
  thousand_years: { one: "{count} thousand years", under_two: "{count} thousand years", other: "{count} thousand years" }
  million_years: { one: "{count} million years", under_two: "{count} million years", other: "{count} million years" }
  billion_years: { one: "{count} billion years", under_two: "{count} billion years", other: "{count} billion years" }
  trillion_years: { one: "{count} trillion years", under_two: "{count} trillion years", other: "{count} trillion years" }

menu:
  play: Play
  learn: Learn
  teach: Teach
  more: More

page:
  skip: Skip to the content
  menu: Sections of the site
  contents: On this page
  anchor: Link to this section
  next: Next step
  footnotes: Notes
  footnote_back: Back to the text
  download: Download the whole site as one file, to use offline

note:
  remark: Note
  tip: Tip
  warning: Take care

not_found:
  title: There is a disc missing here
  text: This page does not exist, or it has moved.
  action: Go to the home page

search:
  address: search
  title: Search
  description: Look for a word or a topic in every page of the site.
  label: Words to search for
  example: formula, recursion, lesson plan…
  all_pages: All pages
  found:
    one: "{count} page found"
    other: "{count} pages found"
  nothing: Nothing found for “{words}”. Try another word, or choose a page below.
