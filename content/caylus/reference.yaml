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
          title: "{@aid/turn/phases/income/title}"
          text: "{@aid/turn/phases/income/amounts/base :denier} più le costruzioni con {:income}"
        place:
          icon: worker.svg
          title: "{@aid/turn/phases/place/title}"
          text: "finché tutti non hanno passato"
        special:
          icon: gate.svg
          title: "{@aid/turn/phases/special/title}"
          text: "prima del {bridge}, in ordine"
        provost:
          icon: disc white
          title: "{@aid/turn/phases/provost/title}"
          text: "fino a {@aid/turn/phases/provost/amounts/reach|spazio|spazi}, {@aid/turn/phases/provost/amounts/price :denier} per spazio"
        buildings:
          icon: sawmill.svg
          title: "{@aid/turn/phases/buildings/title}"
          text: "fino al {provost} compreso"
        castle:
          icon: castle.svg
          title: "{@aid/turn/phases/castle/title}"
          text: "{@aid/turn/phases/castle/amounts/cubes} cubi diversi, tra cui {:food}"
        bailiff:
          icon: cylinder white
          title: "{@aid/turn/phases/bailiff/title}"
          text: "di {@aid/turn/phases/bailiff/amounts/near}, o di {@aid/turn/phases/bailiff/amounts/far} se {:provost} è più avanti"
    end:
      scoring:
        title: "{@aid/end/title}"
        rows:
          gold: {each: "{@aid/end/points/gold/each}", points: "{@aid/end/points/gold/points}"}
          cubes: {each: "{@aid/end/points/cubes/each}", points: "{@aid/end/points/cubes/points}"}
          deniers: {each: "{@aid/end/points/deniers/each}", points: "{@aid/end/points/deniers/points}"}
