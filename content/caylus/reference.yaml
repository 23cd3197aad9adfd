# yaml-language-server: $schema=../../schemas/cards.json
- id: caylus
  title: Un turno di {@game/title}
  count: 5
  color: blue
  blocks:
    phases:
      flow:
        income:
          icon: income.svg
          title: "{@aid/phases/income/title}"
          text: "{@income/base :denier} più le costruzioni con {:income}"
        place:
          icon: worker.svg
          title: "{@aid/phases/place/title}"
          text: "finché tutti non hanno passato"
        special:
          icon: gate.svg
          title: "{@aid/phases/special/title}"
          text: "prima del {bridge}, in ordine"
        provost:
          icon: disc white
          title: "{@aid/phases/provost/title}"
          text: "fino a {@provost/reach|spazio|spazi}, {@provost/price :denier} per spazio"
        buildings:
          icon: sawmill.svg
          title: "{@aid/phases/buildings/title}"
          text: "fino al {provost} compreso"
        castle:
          icon: castle.svg
          title: "{@aid/phases/castle/title}"
          text: "{@castle/cubes} cubi diversi, tra cui {:food}"
        bailiff:
          icon: cylinder white
          title: "{@aid/phases/bailiff/title}"
          text: "di {@bailiff/near}, o di {@bailiff/far} se {:provost} è più avanti"
    end:
      scoring:
        title: "{@aid/end/title}"
        rows:
          gold: {each: "{@aid/gold/each}", points: "{@aid/gold/points}"}
          cubes: {each: "{@aid/cubes/each}", points: "{@aid/cubes/points}"}
          deniers: {each: "{@aid/deniers/each}", points: "{@aid/deniers/points}"}
