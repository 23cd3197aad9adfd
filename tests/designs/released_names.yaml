# The names that the first release showed to each block, with the values that it gave them for one sample.
# Projects depend on these, so add to this file but change nothing in it. `any` stands for what is no number.
# A card design also shows all that `classic` does.

classic:
  extends: cards/classic
  settings: "kind: deck, source: sample.yaml, design: classic, stats: [attack]"
  card: {title: Pozzo, type: Luogo, cost: '{2 stone}', points: 3, text: Pesca una carta., flavor: Profondo.,
    attack: 4, icon: ship, color: red, image: view.png center}
  visible:
    - in: ground field art panel title cost points type text stats stamp
      names: {parts: any, art: any, at: any, u: 1.0, color: any, light_text: any, emblem: any, own_color: any,
        only_picture: false, border: 3.2, inner: 53.7, left: 4.9, letters: any, letter: 0.165, disc: 11.0,
        cost_letters: 3.6, points_letters: 1.0, tag_height: 8.0, cost_is_tag: true, points_are_tag: false,
        points_width: 0, has_head: any, title_left: 6.4, title_right: 48.7, title_lines: 1.0, head: 8.4,
        head_top: 4.9, top: 14.6, tag_top: 14.6, has_stamp: true, stamp_width: 47.1, stamp_letters: 0,
        stamp_height: 2.3, stamp_top: 82.8, stats: any, stat_height: 8.4, stat_width: 12.6, stats_across: 4,
        stat_rows: 1, stats_top: 71.7, bottom: 71.4, body: any, has_panel: any, ribbon: 5.8, art_most: 39.275,
        extra: 0.0, space: 51.0, text_size: 10.0, shrunk: 0.8, run: 41.25, breaks: 1.9, tags_height: 8.5,
        art_share: 0, is_beside: false, panel_left: 4.9, panel_width: 53.7, text_width: 50.1,
        text_lines: 2.7234, needed: 13.3019, art_least: 15.0, most: 36.0, steps: any, wanted: 19.0,
        text_top: 52.4, panel_top: 49.152, panel_bottom: 75.9, text_height: 19.0, art_width: 53.7,
        art_bottom: 47.952, art_height: 33.352, under_tags: 0, emblem_room: 31.322, art_x: 31.75,
        art_y: 30.261, cost_disc: any, points_mark: any, tag: any, type_ribbon: any, 'stats.width': 7.037,
        'stats.figure': 1.0, 'stats.shown | length': 1.0, 'letters("abc")': 3.0, 'steps | length': 3.0}

split:
  extends: cards/split
  settings: "kind: deck, source: sample.yaml, design: split, numbered: true"
  card: {title: Giorno, rows: [{condition: Sempre, action: Pesca, figure: 1, icon: ship}], footer: Poi passa.,
    second: {title: Notte, rows: [{condition: Sempre, action: Pesca, figure: 1, icon: ship}]}}
  visible:
    - in: field art first_field divider half_title row condition action figure footer
      names: {first: any, second: any, halves: any, is_double: true, rows_height: any,
        'rows_height(halves[0])': 23.5}
    - in: first_field
      names: {is_across: false, middle: 43.5}
    - in: divider
      names: {first_top: 4.9, is_across: false, room: 77.2, seal: 11.0, x: 31.75, y: 43.5}
    - in: half_title row condition action figure footer
      where: half.footer
      names: {column: 16.11, count: 1, first_row: 5.625, footer_height: 5.9, footer_lines: 1.0, gap: 1.3,
        h: 33.65, half: any, longest: 6, longest_word: 5, loop: any, on_ground: any, tall: 20.8, title: any,
        title_height: 5.6, w: 53.7, x: 4.9, boxes: any, first_top: 4.9, is_across: false, room: 77.2,
        seal: 11.0, 'boxes[1][1]': 48.45}
    - in: half_title footer
      where: half.footer
      names: {y: 4.9}
    - in: row condition action figure
      where: half.footer
      names: {icon: 8.055, indent: 25.765, round: 11.5, row: any, row_color: any, row_look: any, start: 4.2,
        y: 5.625}

split with one half:
  extends: cards/split
  settings: "kind: deck, source: sample.yaml, design: split"
  card: {title: Giorno, rows: [{condition: Sempre, action: Pesca, figure: 1, icon: ship}]}
  visible:
    - in: half_title row condition action figure footer
      names: {spare: 52.0, 'boxes[0][1]': 66.6}

index:
  extends: cards/index
  settings: "kind: deck, source: sample.yaml, design: index"
  card: {rank: 9, suit: Cuori, title: Pozzo, text: Pesca., cost: 1, points: 2}
  visible:
    - in: field art symbol words corners
      names: {rank: any, cost: any, points: any}
    - in: symbol words corners
      names: {area: 691.2581, aside: 13.2, band: 5.8, between: 29.3, caption: any, corner_height: 19.5,
        corner_width: 12.0, highest: 28.46, is_low: false, is_wide: false, room: 38.06, size: 29.3, suit: any,
        w: 53.7, words: any, words_bottom: 61.2, words_top: 47.6, x: 4.9, y: 28.89}

recipe:
  extends: cards/recipe
  settings: "kind: deck, source: sample.yaml, design: recipe"
  card: {title: Mulino, cost: 2 stone, formula: 1 stone -> 2 stone, icon: house}
  visible:
    - in: art text formula landscape
      names: {panel_extra: 19}
    - in: landscape
      names: {free: 41.745, h: 47.3, size: 29.2215, w: 53.7}

prompt:
  extends: cards/prompt
  settings: "kind: deck, source: sample.yaml, design: prompt"
  card: {text: 'Chi vola?', answer: Il colibrì}
  visible:
    - in: text answer
      names: {text_is_large: true, panel_extra: 22}
    - in: answer
      names: {answer: 7.7, answer_lines: 1.0, answer_size: 10.5, room: 52.5, size: 30.0}

reference:
  extends: cards/reference
  settings: "kind: deck, source: sample.yaml, design: reference"
  card: {title: Turno, blocks: {note: Pesca una carta.}}
  visible:
    - in: art text
      names: {blocks: any, sheet: any, rows: 1.0, panel_extra: 13.5677}

back:
  extends: cards/back
  file: own-back.html.j2
  settings: "kind: deck, source: sample.yaml, design: classic"
  card: {title: Pozzo, back: Villaggio}
  visible:
    - in: ground field art text
      names: {parts: any, art: any, u: 1.0, border: 3.2, inner: 49.1, left: 7.2, length: 9, size: 18.0,
        lines: 1.0, room: 74.5, plate: 12.7, emblem: 51.1, gap: 3.5667, top: 10.7667, plate_top: 65.4333}

token:
  extends: box/token
  settings: "kind: tokens, source: sample.yaml, size: 30"
  card: {title: Olio, text: '+2', cost: 1, points: 2, icon: ship, color: red}
  visible:
    - in: ground rows
      names: {parts: any, art: any, face: any, color: any, own_color: any, own_icon: any, across: 30.0,
        rim: 2.7, reach: 12.05, letters: any, as_html: any, stats: any, points_are_art: false, figures: any,
        body: any, title_length: 4, body_length: 2, title_may_wrap: false, text_is_short: true,
        title_is_figure: false, text_is_figure: true, is_crowded: false, emblem: any, rows: any,
        only_art: false, is_solid: false, words: any, longest: 4, half_word: 2.256, is_narrow: false,
        bottom: 9.399, top: -10.604, least: 1.7385, shares: any, half_width: any, outline: any,
        'shares.all[1]': 2.1, 'rows[0] | length': 3.0, 'rows[1][2]': 2.1, 'rows[1][4]': 18.6,
        'half_width(3)': 11.6706, 'letters(as_html("abc"))': 3.0}

box:
  extends: box/box
  settings: "kind: box, holds: [cards]"
  visible:
    - in: ground front back sides bottom glue
      names: {art: any, color: any, ground: any, on_ground: any, depth: 8.0, h: 91.0, w: 65.6, u: 1.0,
        border: 3.2, inner: 53.2, left: 6.2, heading: any, title_length: 4, panel: any, plate: any,
        field: any, spine: any}

board:
  extends: box/board
  settings: "kind: board, size: 100x100, image: view.png center"
  visible:
    - in: ground places
      names: {parts: any, art: any}
