# Il mazzo dell'Automa. I valori di queste carte sono una ricostruzione di questo progetto:
# non sono quelli di Mauro Gibertoni, perché non abbiamo trovato le carte originali.
# These values are this project's reconstruction. They are not Mauro Gibertoni's.
#
# plain: la metà chiara; wood: la metà su fondo di legno.
# ahead: l'azione quando l'Automa è davanti a te; behind: quando è dietro o sul tuo stesso spazio.
# Azioni: advance X, resource X (X da 1 a 6), disc, monk.
# Bonus: first-player, ducats, brewmaster, resource-marker.

- id: 1
  plain: {ahead: advance 1,  behind: resource 3, bonus: ducats}
  wood:  {ahead: disc,       behind: advance 2,  bonus: first-player}
- id: 2
  plain: {ahead: resource 1, behind: disc,       bonus: first-player}
  wood:  {ahead: advance 1,  behind: resource 2, bonus: brewmaster}
- id: 3
  plain: {ahead: advance 2,  behind: monk,       bonus: brewmaster}
  wood:  {ahead: resource 1, behind: advance 3,  bonus: resource-marker}
- id: 4
  plain: {ahead: resource 2, behind: advance 3,  bonus: resource-marker}
  wood:  {ahead: advance 1,  behind: disc,       bonus: ducats}
- id: 5
  plain: {ahead: disc,       behind: resource 2, bonus: ducats}
  wood:  {ahead: resource 1, behind: monk,       bonus: brewmaster}
- id: 6
  plain: {ahead: advance 1,  behind: advance 2,  bonus: first-player}
  wood:  {ahead: resource 2, behind: disc,       bonus: resource-marker}
- id: 7
  plain: {ahead: resource 1, behind: advance 4,  bonus: brewmaster}
  wood:  {ahead: advance 2,  behind: resource 3, bonus: ducats}
- id: 8
  plain: {ahead: monk,       behind: resource 4, bonus: resource-marker}
  wood:  {ahead: resource 1, behind: advance 2,  bonus: first-player}
- id: 9
  plain: {ahead: advance 2,  behind: disc,       bonus: ducats}
  wood:  {ahead: monk,       behind: advance 3,  bonus: resource-marker}
- id: 10
  plain: {ahead: resource 1, behind: resource 2, bonus: first-player}
  wood:  {ahead: advance 2,  behind: resource 4, bonus: ducats}
- id: 11
  plain: {ahead: advance 1,  behind: monk,       bonus: brewmaster}
  wood:  {ahead: resource 2, behind: resource 3, bonus: first-player}
- id: 12
  plain: {ahead: resource 2, behind: advance 5,  bonus: resource-marker}
  wood:  {ahead: advance 1,  behind: advance 3,  bonus: brewmaster}
