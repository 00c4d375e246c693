# The interface text in Portuguese. Keep each {name} as it is: the site puts a value there.

language:
  tag: pt-BR
  name: Português
  single_file: torre-de-hanoi

site:
  title: Torre de Hanói
  motto: Para jogar, entender e ensinar.

format:
  group: "."
  decimal: ","
  second: { one: "{count} segundo", under_two: "{count} segundo", other: "{count} segundos" }
  minute: { one: "{count} minuto", under_two: "{count} minuto", other: "{count} minutos" }
  hour: { one: "{count} hora", under_two: "{count} hora", other: "{count} horas" }
  day: { one: "{count} dia", under_two: "{count} dia", other: "{count} dias" }
  year: { one: "{count} ano", under_two: "{count} ano", other: "{count} anos" }
  thousand_years: { one: "mil anos", under_two: "{count} mil anos", other: "{count} mil anos" }
  million_years: { one: "{count} milhão de anos", under_two: "{count} milhão de anos", other: "{count} milhões de anos" }
  billion_years: { one: "{count} bilhão de anos", under_two: "{count} bilhão de anos", other: "{count} bilhões de anos" }
  trillion_years: { one: "{count} trilhão de anos", under_two: "{count} trilhão de anos", other: "{count} trilhões de anos" }

menu:
  play: Jogar
  learn: Aprender
  teach: Ensinar
  more: Mais

page:
  skip: Pular para o conteúdo
  menu: Seções do site
  contents: Nesta página
  anchor: Link para esta seção
  next: Próximo passo
  footnotes: Notas
  footnote_back: Voltar ao texto
  download: Baixar o site inteiro em um arquivo, para usar sem internet

note:
  remark: Observação
  tip: Dica
  warning: Atenção

not_found:
  title: Está faltando um disco aqui
  text: Esta página não existe ou mudou de endereço.
  action: Ir para o início

search:
  address: busca
  title: Buscar
  description: Procure uma palavra ou um assunto em todas as páginas do site.
  label: Palavras a buscar
  example: fórmula, recursão, plano de aula…
  all_pages: Todas as páginas
  found:
    one: "{count} página encontrada"
    other: "{count} páginas encontradas"
  nothing: Nada encontrado para “{words}”. Tente outra palavra ou escolha uma página abaixo.
