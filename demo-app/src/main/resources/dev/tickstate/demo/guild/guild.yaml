# Every rule of the guild. The scene only draws it, moves the clock and enables the menu that the
# player stands at. Texts are keys in messages_en.properties and messages_de.properties.

id: door
title: guild.door
prompt_desc: guild.door.prompt
prompt_first: true
layout: vertical
description: guild.door.text
numbers: {gold: 5, marks: 0, hour: 17}
items:
  - name: guild.door.until_night
    lock_expression: hour >= 6 & hour < 21
    hide_when_locked: true
    callables_on_pressed: [hour = 21, fury = false, second_wind = false]
    close: true
  - name: guild.door.until_morning
    lock_expression: hour < 6 | hour >= 21
    hide_when_locked: true
    callables_on_pressed: [hour = 6, fury = false, second_wind = false]
    close: true
  - name: guild.door.leave
    callables_on_pressed: [close_menu(), leave()]
  - name: guild.door.afresh
    callables_on_pressed: open_menu('afresh')
---
id: afresh
title: guild.door.afresh
description: guild.afresh.text
disable_on_close: true
close_after_choice: true
items:
  - name: guild.afresh.no
  - name: guild.afresh.yes
    callables_on_pressed: start_afresh()
---
id: leaving
title: guild.leaving
description: guild.leaving.text
disable_on_close: true
close_after_choice: true
items:
  - name: guild.leaving.yes
    callables_on_pressed: [close_menu(), leave()]
  - name: guild.leaving.no

# The conversation. A reply is the lines of its item, and a new topic is a jump.
---
id: master
title: guild.master
prompt_desc: guild.master.prompt
prompt_first: true
lines:
  - {Odile: guild.master.stranger, condition: "!member"}
  - {Odile: guild.master.apprentice, condition: member & !solved}
  - {Odile: guild.master.quiet, condition: solved & !promoted}
  - {Odile: guild.master.journeyman, condition: promoted}
items:
  - name: guild.master.join
    lock_expression: "!member"
    hide_when_locked: true
    goto: oath
  - name: guild.master.report
    uid: promoted
    once: true
    lock_expression: solved
    hide_when_locked: true
    callables_on_pressed: gold = gold + 100
    lines:
      - {Odile: guild.reward.fight, condition: "!smuggled & !befriended"}
      - {Odile: guild.reward.sneak, condition: smuggled}
      - {Odile: guild.reward.talk, condition: befriended}
      - Odile: guild.reward.gold
    close: true
  - name: guild.master.noise
    lock_expression: "!solved"
    hide_when_locked: true
    goto: noise
  - name: guild.master.advance
    uid: master.guild.master.advance
    once: true
    lock_expression: member
    hide_when_locked: true
    lines: [guild.advance.look, guild.advance.never]
  - name: guild.master.bye
    close: true
---
id: oath
title: guild.master
lines:
  - Odile: guild.oath.text
items:
  - name: guild.oath.gold
    note: guild.oath.gold.note
    callables_on_pressed: [member = true, gold = gold + 10]
    lines:
      - Odile: guild.oath.gold.reply
    goto: master
  - name: guild.oath.learning
    note: guild.oath.learning.note
    callables_on_pressed: [member = true, marks = marks + 1]
    lines:
      - Odile: guild.oath.learning.reply
    goto: master
  - name: guild.oath.later
    close: true
---
id: noise
title: guild.master
lines:
  - Odile: guild.noise.rats
  - Odile: guild.noise.reward
items:
  - name: guild.noise.missing
    callables_on_pressed: heard_of_cheese = true
    lines:
      - Odile: guild.missing.cheese
      - Odile: guild.missing.lunch
  - name: guild.noise.before
    lines:
      - Odile: guild.before.bram
      - Odile: guild.before.snores
  - name: guild.back
    goto: master

# Time runs on under this menu. A once-only item with a timer is a cooldown.
---
id: board
title: guild.board
prompt_desc: guild.board.prompt
prompt_first: true
blocked_expression: "!member"
time_stop: false
layout: vertical
items:
  - name: guild.job.sweep
    description: guild.job.sweep.text
    note: guild.job.pay
    arguments: "second_wind ? 12 : 6"
    once: true
    timer: 5
    callables_on_pressed: "gold = gold + (second_wind ? 12 : 6)"
  - name: guild.job.letters
    description: guild.job.letters.text
    note: guild.job.pay_and_mark
    arguments: "second_wind ? 20 : 10"
    once: true
    timer: 10
    lock_expression: hour >= 6 & hour < 21
    locked_reason: guild.by_day
    callables_on_pressed: ["gold = gold + (second_wind ? 20 : 10)", marks = marks + 1]
  - name: guild.job.watch
    description: guild.job.watch.text
    note: guild.job.pay_and_mark
    arguments: "second_wind ? 30 : 15"
    once: true
    timer: 10
    lock_expression: hour < 6 | hour >= 21
    locked_reason: guild.by_night
    callables_on_pressed: ["gold = gold + (second_wind ? 30 : 15)", marks = marks + 1]
  - name: guild.job.escort
    description: guild.job.escort.text
    note: guild.job.pay_and_mark
    arguments: "second_wind ? 50 : 25"
    once: true
    timer: 20
    lock_expression: firm_grip | light_step
    callables_on_pressed: ["gold = gold + (second_wind ? 50 : 25)", marks = marks + 1]

# The shop. Prices are constants, so an edit reaches running games and old saves.
---
id: smith
title: guild.smith
prompt_desc: guild.smith.prompt
prompt_first: true
blocked_expression: hour < 6 | hour >= 21
layout: vertical
description: guild.smith.text
constants:
  price.lantern: 20
  price.sword: 60
  price.cloak: 40
  price.cheese: 12
  haggled.lantern: 15
  haggled.sword: 45
  haggled.cloak: 30
  haggled.cheese: 9
items:
  - name: guild.lantern
    uid: has_lantern
    description: guild.lantern.text
    note: guild.price
    arguments: ["haggling ? haggled.lantern : price.lantern", gold]
    once: true
    lock_expression: gold >= price.lantern | haggling & gold >= haggled.lantern
    locked_reason: guild.too_dear
    callables_on_pressed: "gold = gold - (haggling ? haggled.lantern : price.lantern)"
  - name: guild.sword
    uid: has_sword
    description: guild.sword.text
    note: guild.price
    arguments: ["haggling ? haggled.sword : price.sword", gold]
    once: true
    lock_expression: gold >= price.sword | haggling & gold >= haggled.sword
    locked_reason: guild.too_dear
    callables_on_pressed: "gold = gold - (haggling ? haggled.sword : price.sword)"
  - name: guild.cloak
    uid: has_cloak
    description: guild.cloak.text
    note: guild.price
    arguments: ["haggling ? haggled.cloak : price.cloak", gold]
    once: true
    lock_expression: gold >= price.cloak | haggling & gold >= haggled.cloak
    locked_reason: guild.too_dear
    callables_on_pressed: "gold = gold - (haggling ? haggled.cloak : price.cloak)"
  - name: guild.smith.lunch
    uid: smith.guild.smith.lunch
    once: true
    lock_expression: heard_of_cheese
    hide_when_locked: true
    callables_on_pressed: show_item('has_cheese')
    lines:
      - Bram: guild.lunch.mine
      - guild.lunch.thinks
      - Bram: guild.lunch.sale
  - name: guild.cheese
    uid: has_cheese
    visible: false
    description: guild.cheese.text
    note: guild.price
    arguments: ["haggling ? haggled.cheese : price.cheese", gold]
    once: true
    lock_expression: gold >= price.cheese | haggling & gold >= haggled.cheese
    locked_reason: guild.too_dear
    callables_on_pressed: "gold = gold - (haggling ? haggled.cheese : price.cheese)"

# The ability tree. The scene draws a line for each key that a lock reads.
---
id: tutor
title: guild.tutor
prompt_desc: guild.tutor.prompt
prompt_first: true
blocked_expression: "!member"
columns: 3
items:
  - name: guild.firm_grip
    uid: firm_grip
    description: guild.firm_grip.text
    note: guild.one_mark
    once: true
    lock_expression: marks >= 1
    callables_on_pressed: marks = marks - 1
  - name: guild.heavy_blow
    uid: heavy_blow
    description: guild.heavy_blow.text
    note: guild.two_marks
    once: true
    lock_expression: firm_grip & marks >= 2
    callables_on_pressed: marks = marks - 2
  - name: guild.fury
    uid: fury
    description: guild.fury.text
    note: guild.boost
    toggled: true
    timer: 10
    lock_expression: heavy_blow
  - name: guild.light_step
    uid: light_step
    description: guild.light_step.text
    note: guild.one_mark
    once: true
    lock_expression: marks >= 1
    callables_on_pressed: marks = marks - 1
  - name: guild.shadow_walk
    uid: shadow_walk
    description: guild.shadow_walk.text
    note: guild.two_marks
    once: true
    lock_expression: light_step & marks >= 2
    callables_on_pressed: marks = marks - 2
  - name: guild.second_wind
    uid: second_wind
    description: guild.second_wind.text
    note: guild.boost
    toggled: true
    timer: 30
    lock_expression: shadow_walk
  - name: guild.haggling
    uid: haggling
    description: guild.haggling.text
    note: guild.one_mark
    once: true
    lock_expression: marks >= 1
    callables_on_pressed: marks = marks - 1
  - name: guild.beast_speech
    uid: beast_speech
    description: guild.beast_speech.text
    note: guild.one_mark
    once: true
    lock_expression: haggling & light_step & marks >= 1
    callables_on_pressed: marks = marks - 1
  - name: guild.dragon_tongue
    uid: dragon_tongue
    description: guild.dragon_tongue.text
    note: guild.one_mark
    once: true
    lock_expression: beast_speech & asked_the_cat & marks >= 1
    callables_on_pressed: marks = marks - 1

# With one visible item, the prompt chooses it at once.
---
id: cat
title: guild.cat
prompt_first: true
close_after_choice: true
items:
  - name: guild.cat.stroke
    uid: purring
    timer: 3
  - name: guild.cat.ask
    uid: asked_the_cat
    lock_expression: beast_speech
    hide_when_locked: true
    lines:
      - guild.cat.label: guild.cat.him
      - guild.cat.label: guild.cat.accent
      - guild.cat.notes

# Three ways to end the story.
---
id: cellar
title: guild.cellar
prompt_desc: guild.cellar.prompt
prompt_first: true
blocked_expression: "!has_lantern | !member | solved"
layout: vertical
description: guild.cellar.text
items:
  - name: guild.cellar.fight
    lock_expression: has_sword & fury
    callables_on_pressed: solved = true
    goto: ending
  - name: guild.cellar.sneak
    lock_expression: has_cloak & shadow_walk & (hour >= 21 | hour < 6)
    locked_reason: guild.cellar.sneak.reason
    callables_on_pressed: [smuggled = true, solved = true]
    goto: ending
  - name: guild.cellar.talk
    lock_expression: has_cheese & dragon_tongue
    callables_on_pressed: [befriended = true, solved = true]
    goto: ending
  - name: guild.cellar.retreat
    close: true

# Each line's tag names the picture that plays while it shows.
---
id: ending
cancellable: false
lines:
  - {text: guild.ending.roar, tags: roar, condition: "!smuggled & !befriended"}
  - {text: guild.ending.split, tags: split, condition: "!smuggled & !befriended"}
  - {text: guild.ending.flee, tags: flee, condition: "!smuggled & !befriended"}
  - {text: guild.ending.wrap, tags: wrap, condition: smuggled}
  - {text: guild.ending.carry, tags: carry, condition: smuggled}
  - {text: guild.ending.doorstep, tags: doorstep, condition: smuggled}
  - {text: guild.ending.hiss, tags: hiss, condition: befriended}
  - {text: guild.ending.cheese, tags: cheese, condition: befriended}
  - {text: guild.ending.hired, tags: hired, condition: befriended}
