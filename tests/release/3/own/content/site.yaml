title:
  pt: Clube de Matemática
  en: Maths Club
base_url: https://example.org/clube/
languages: [pt, en]
search: true
single_file: true
inherit: false
logo: logo.svg
photos: web
clean_urls: true
