# As configurações do site. O que vem depois de um # é comentário.
# The site's settings. What follows a # is a comment.

# Usa as páginas que vêm com o programa. Um arquivo seu com o mesmo nome toma o lugar do original.
# Uses the built-in pages. A file of yours with the same name replaces one.
inherit: true

# O nome no cabeçalho e nas folhas impressas. / The name in the header and on printed sheets.
# title: Torre de Hanói na nossa escola

# Uma imagem guardada ao lado deste arquivo. / A picture saved beside this file.
# logo: escola.png

# Para ter só português, escreva [pt]. / The first is published at the top: [en] or [en, pt] for an English site.
languages: [pt, en]

# Páginas que você não quer; * vale por qualquer texto. / Pages to leave out; * stands for any text.
# exclude: [code-*, daily]

# Publica as fotos leves e em pé. / Publishes photos small and upright.
photos: web

# Fotos e vídeos são publicados sem a localização, menos os desta lista.
# Pictures and videos are published without their position, except those listed here.
# keep_position: [pt/mapa.jpg]

# O endereço do site na internet, para os QR codes. / Where the site is published, for QR codes and the sitemap.
# base_url: https://example.org/hanoi/
