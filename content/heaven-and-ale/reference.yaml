# Queste carte e quelle dell'Automa riempiono due fogli. I testi vengono dal regolamento.
- id: 1
  title: "{@rules/summary/title}"
  blocks:
    steps:
      flow:
        draw:
          title: "{@rules/summary/steps/draw/title}"
          text: "{@rules/summary/steps/draw/text}"
        compare:
          title: "{@rules/summary/steps/compare/title}"
          text: "{@rules/summary/steps/compare/text}"
        move:
          title: "{@rules/summary/steps/move/title}"
          text: "{@rules/summary/steps/move/text}"
        discard:
          title: "{@rules/summary/steps/discard/title}"
          text: "{@rules/summary/steps/discard/text}"
        turn:
          title: "{@rules/summary/steps/turn/title}"
          text: "{@rules/summary/steps/turn/text}"
    ahead: "{@rules/turn/card/ahead/text}"
    behind: "{@rules/turn/card/behind/text}"
- id: 2
  title: "{@rules/actions/title}"
  blocks:
    list:
      actions:
        advance:
          icon: advance e0604a
          title: "{@rules/actions/list/advance/title}"
          text: "{@rules/actions/list/advance/text}"
        resource:
          icon: resource.svg
          title: "{@rules/actions/list/resource/title}"
          text: "{@rules/actions/list/resource/text}"
        disc:
          icon: disc 9668bd with star
          title: "{@rules/actions/list/disc/title}"
          text: "{@rules/actions/list/disc/text}"
        monk:
          icon: monk.svg
          title: "{@rules/actions/list/monk/title}"
          text: "{@rules/actions/list/monk/text}"
    moving: Salta gli spazi vuoti e gli spazi botte.
- id: 3
  title: I simboli
  blocks:
    track-title: {heading: Sul tracciato}
    track:
      legend:
        terms: automa, player, resource, monk, disc, barrel
        items: {resource: risorsa, monk: monaco, disc: disco}
    bonus-title: {heading: "I bonus dello {start}"}
    bonus:
      legend: first-player, ducats, brewmaster, resource-marker
    rule: "{@rules/rulings/cases/no-reward/title}"
- id: 4
  title: "{@rules/round/title}"
  blocks:
    home: "{@rules/round/home}"
    score: {heading: "{@rules/score/title}"}
    sum: "{@rules/score/sum}"
    values:
      scoring:
        resources: {each: "{:resource}", points: "{@rules/score/values/resources/points}"}
        others: {each: "{:monk} {:disc}", points: "{@rules/score/values/others/points}"}
- id: 5
  title: Chiarimenti I
  blocks:
    whose: {note: "Di questa edizione, non dell’autore."}
    cases:
      list:
        second-player:
          title: "{@rules/rulings/cases/second-player/title}"
          text: "{@rules/rulings/cases/second-player/text}"
        both-at-start:
          title: "{@rules/rulings/cases/both-at-start/title}"
          text: "{@rules/rulings/cases/both-at-start/text}"
        turning:
          title: "{@rules/rulings/cases/turning/title}"
          text: "{@rules/rulings/cases/turning/text}"
        empty-deck:
          title: "{@rules/rulings/cases/empty-deck/title}"
          text: "{@rules/rulings/cases/empty-deck/text}"
        past-the-end:
          title: "{@rules/rulings/cases/past-the-end/title}"
          text: "{@rules/rulings/cases/past-the-end/text}"
- id: 6
  title: Chiarimenti II
  blocks:
    whose: {note: "{@reference/5/whose}"}
    cases:
      list:
        you-are-home:
          title: "{@rules/rulings/cases/you-are-home/title}"
          text: "{@rules/rulings/cases/you-are-home/text}"
        home-second:
          title: "{@rules/rulings/cases/home-second/title}"
          text: "{@rules/rulings/cases/home-second/text}"
        no-reward:
          title: "{@rules/rulings/cases/no-reward/title}"
          text: "{@rules/rulings/cases/no-reward/text}"
        sum:
          title: "{@rules/rulings/cases/sum/title}"
          text: "{@rules/rulings/cases/sum/text}"
        winner:
          title: "{@rules/rulings/cases/winner/title}"
          text: "{@rules/rulings/cases/winner/text}"
