# Queste carte e quelle dell'Automa riempiono due fogli. I testi vengono dal regolamento.
- id: 1
  title: "{@rules/summary/title}"
  blocks:
    steps:
      flow:
        draw:
          title: "{@summary/draw/title}"
          text: "{@summary/draw/text}"
        compare:
          title: "{@summary/compare/title}"
          text: "{@summary/compare/text}"
        move:
          title: "{@summary/move/title}"
          text: "{@summary/move/text}"
        discard:
          title: "{@summary/discard/title}"
          text: "{@summary/discard/text}"
        turn:
          title: "{@summary/turn/title}"
          text: "{@summary/turn/text}"
    ahead: "{@ahead/text}"
    behind: "{@behind/text}"
    ours: {note: "{@summary/ours}"}
- id: 2
  title: "{@rules/actions/title}"
  blocks:
    list:
      actions:
        advance:
          icon: advance e0604a
          title: "{@actions/advance/title}"
          text: "{@actions/advance/text}"
        resource:
          icon: resource.svg
          title: "{@actions/resource/title}"
          text: "{@actions/resource/text}"
        disc:
          icon: disc 9668bd with star
          title: "{@actions/disc/title}"
          text: "{@actions/disc/text}"
        monk:
          icon: monk.svg
          title: "{@actions/monk/title}"
          text: "{@actions/monk/text}"
    moving: "{@actions/moving}"
    ours: {note: "{@summary/ours}"}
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
- id: 4
  title: "{@round/title}"
  blocks:
    home: "{@round/home}"
    score: {heading: "{@score/title}"}
    sum: "{@score/sum}"
    values:
      scoring:
        resources: {each: "{:resource}", points: "{@score/resources/points}"}
        others: {each: "{:monk} {:disc}", points: "{@score/others/points}"}
    ours: {note: "{@summary/ours}"}
- id: 5
  title: Chiarimenti I
  blocks:
    ours: {note: "{@summary/ours}"}
    cases:
      list:
        second-player:
          title: "{@rulings/second-player/title}"
          text: "{@rulings/second-player/text}"
        both-at-start:
          title: "{@rulings/both-at-start/title}"
          text: "{@rulings/both-at-start/text}"
        turning:
          title: "{@rulings/turning/title}"
          text: "{@rulings/turning/text}"
        empty-deck:
          title: "{@rulings/empty-deck/title}"
          text: "{@rulings/empty-deck/text}"
        past-the-end:
          title: "{@rulings/past-the-end/title}"
          text: "{@rulings/past-the-end/text}"
- id: 6
  title: Chiarimenti II
  blocks:
    ours: {note: "{@summary/ours}"}
    cases:
      list:
        you-are-home:
          title: "{@rulings/you-are-home/title}"
          text: "{@rulings/you-are-home/text}"
        home-second:
          title: "{@rulings/home-second/title}"
          text: "{@rulings/home-second/text}"
        no-reward:
          title: "{@rulings/no-reward/title}"
          text: "{@rulings/no-reward/text}"
        sum:
          title: "{@rulings/sum/title}"
          text: "{@rulings/sum/text}"
        winner:
          title: "{@rulings/winner/title}"
          text: "{@rulings/winner/text}"
