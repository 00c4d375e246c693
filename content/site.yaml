# The settings of the whole site. Every one is optional.

title:
  pt: Torre de Hanói
  en: Tower of Hanoi

# Where the site is published. It turns on the sitemap, social cards and the QR codes of class sets.
# base_url: https://example.org/hanoi/

# Each is a folder beside this file. The first is published at the top of the site.
languages: [pt, en]

search: true

# Also write each language as one file, which readers can download and use offline.
single_file: true

# Offer a button that keeps the site on a phone, to use with no connection.
keep_offline: true
