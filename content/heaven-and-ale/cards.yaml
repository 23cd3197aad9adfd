# Il mazzo dell'Automa. I valori di queste carte sono una ricostruzione di questo progetto:
# non sono quelli di Mauro Gibertoni, perché non abbiamo trovato le carte originali.
# plain: la metà chiara; wood: la metà su fondo di legno.
# ahead: l'azione quando l'Automa è davanti a te; behind: quando è dietro o sul tuo stesso spazio.
#
# The Automa's deck. The values on these cards are this project's reconstruction:
# they are not Mauro Gibertoni's, because we could not find the original cards.
# plain: the light half; wood: the half on wood.
# ahead: the action when the Automa is ahead of you; behind: when it is behind or on your space.
#
# Azioni / actions: advance X, resource X (X = 1-6), disc, monk.
# Bonus / bonuses: first-player, ducats, brewmaster, resource-marker.
# Metodo e cifre / method and figures: docs/contributing/simulator.md.

- id: 1
  plain: {ahead: advance 2,  behind: advance 6,  bonus: ducats}
  wood:  {ahead: advance 2,  behind: resource 2, bonus: first-player}
- id: 2
  plain: {ahead: resource 1, behind: resource 2, bonus: first-player}
  wood:  {ahead: advance 1,  behind: resource 3, bonus: brewmaster}
- id: 3
  plain: {ahead: advance 5,  behind: disc,       bonus: brewmaster}
  wood:  {ahead: resource 1, behind: advance 1,  bonus: resource-marker}
- id: 4
  plain: {ahead: resource 3, behind: resource 4, bonus: resource-marker}
  wood:  {ahead: advance 1,  behind: advance 3,  bonus: ducats}
- id: 5
  plain: {ahead: disc,       behind: monk,       bonus: ducats}
  wood:  {ahead: advance 2,  behind: monk,       bonus: brewmaster}
- id: 6
  plain: {ahead: advance 1,  behind: advance 2,  bonus: first-player}
  wood:  {ahead: advance 3,  behind: disc,       bonus: resource-marker}
- id: 7
  plain: {ahead: resource 3, behind: advance 6,  bonus: brewmaster}
  wood:  {ahead: advance 3,  behind: resource 3, bonus: ducats}
- id: 8
  plain: {ahead: monk,       behind: advance 4,  bonus: resource-marker}
  wood:  {ahead: advance 2,  behind: resource 4, bonus: first-player}
- id: 9
  plain: {ahead: advance 4,  behind: resource 4, bonus: ducats}
  wood:  {ahead: monk,       behind: resource 2, bonus: resource-marker}
- id: 10
  plain: {ahead: disc,       behind: resource 1, bonus: first-player}
  wood:  {ahead: resource 2, behind: advance 3,  bonus: ducats}
- id: 11
  plain: {ahead: advance 2,  behind: advance 4,  bonus: brewmaster}
  wood:  {ahead: resource 2, behind: advance 2,  bonus: first-player}
- id: 12
  plain: {ahead: resource 5, behind: disc,       bonus: resource-marker}
  wood:  {ahead: resource 3, behind: disc,       bonus: brewmaster}
