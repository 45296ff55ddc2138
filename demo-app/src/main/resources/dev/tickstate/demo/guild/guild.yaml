# Every rule of the guild. The scene only draws it, moves the clock and enables the menu that the
# player stands at. Texts are keys in messages_en.properties and messages_de.properties.

id: door
title: guild.door
prompt_desc: guild.door.prompt
prompt_first: true
layout: vertical
description: guild.door.text
game_keys: [hour]
numbers: {gold: 5, marks: 0, hour: 17}
items:
  - name: guild.door.until_night
    lock_expression: hour >= 6 & hour < 21
    hide_when_locked: true
    callables_on_pressed: [hour = 21, close_menu()]
  - name: guild.door.until_morning
    lock_expression: hour < 6 | hour >= 21
    hide_when_locked: true
    callables_on_pressed: [hour = 6, close_menu()]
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

# The conversation. Each reply is a menu of its own, opened on top of this one.
---
id: master
title: guild.master
prompt_desc: guild.master.prompt
prompt_first: true
layout: vertical
description: guild.master.text
arguments: "promoted ? 3 : solved ? 2 : member ? 1 : 0"
items:
  - name: guild.master.join
    lock_expression: "!member"
    hide_when_locked: true
    callables_on_pressed: open_menu('oath')
  - name: guild.master.report
    uid: promoted
    once: true
    lock_expression: solved
    hide_when_locked: true
    callables_on_pressed: [gold = gold + 100, open_menu('reward')]
  - name: guild.master.noise
    lock_expression: "!solved"
    hide_when_locked: true
    callables_on_pressed: open_menu('noise')
  - name: guild.master.advance
    uid: master.guild.master.advance
    once: true
    lock_expression: member
    hide_when_locked: true
    callables_on_pressed: open_menu('advance')
  - name: guild.master.bye
    callables_on_pressed: close_menu()
---
id: oath
title: guild.master
description: guild.oath.text
layout: vertical
disable_on_close: true
close_after_choice: true
items:
  - name: guild.oath.gold
    note: guild.oath.gold.note
    callables_on_pressed: [member = true, gold = gold + 10]
  - name: guild.oath.learning
    note: guild.oath.learning.note
    callables_on_pressed: [member = true, marks = marks + 1]
  - name: guild.oath.later
---
id: noise
title: guild.master
description: guild.noise.text
layout: vertical
disable_on_close: true
close_after_choice: true
items:
  - name: guild.noise.missing
    callables_on_pressed: [heard_of_cheese = true, open_menu('missing')]
  - name: guild.noise.before
    callables_on_pressed: open_menu('before')
  - name: guild.back
---
id: missing
title: guild.master
description: guild.missing.text
disable_on_close: true
close_after_choice: true
items:
  - name: guild.go_on
    callables_on_pressed: open_menu('noise')
---
id: before
title: guild.master
description: guild.before.text
disable_on_close: true
close_after_choice: true
items:
  - name: guild.go_on
    callables_on_pressed: open_menu('noise')
---
id: advance
title: guild.master
description: guild.advance.text
disable_on_close: true
close_after_choice: true
items:
  - name: guild.go_on
---
id: reward
title: guild.master
description: guild.reward.text
arguments: "befriended ? 2 : smuggled ? 1 : 0"
disable_on_close: true
close_after_choice: true
items:
  - name: guild.reward.thanks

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

# The shop. Prices are numbers, so that haggling can change them.
---
id: smith
title: guild.smith
prompt_desc: guild.smith.prompt
prompt_first: true
blocked_expression: hour < 6 | hour >= 21
layout: vertical
description: guild.smith.text
numbers: {price.lantern: 20, price.cheese: 12, price.cloak: 40, price.sword: 60}
items:
  - name: guild.lantern
    uid: has_lantern
    description: guild.lantern.text
    note: guild.price
    arguments: [price.lantern, price.lantern - gold]
    once: true
    lock_expression: gold >= price.lantern
    locked_reason: guild.too_dear
    callables_on_pressed: gold = gold - price.lantern
  - name: guild.sword
    uid: has_sword
    description: guild.sword.text
    note: guild.price
    arguments: [price.sword, price.sword - gold]
    once: true
    lock_expression: gold >= price.sword
    locked_reason: guild.too_dear
    callables_on_pressed: gold = gold - price.sword
  - name: guild.cloak
    uid: has_cloak
    description: guild.cloak.text
    note: guild.price
    arguments: [price.cloak, price.cloak - gold]
    once: true
    lock_expression: gold >= price.cloak
    locked_reason: guild.too_dear
    callables_on_pressed: gold = gold - price.cloak
  - name: guild.smith.lunch
    uid: smith.guild.smith.lunch
    once: true
    lock_expression: heard_of_cheese
    hide_when_locked: true
    callables_on_pressed: [show_item('has_cheese'), open_menu('lunch')]
  - name: guild.cheese
    uid: has_cheese
    visible: false
    description: guild.cheese.text
    note: guild.price
    arguments: [price.cheese, price.cheese - gold]
    once: true
    lock_expression: gold >= price.cheese
    locked_reason: guild.too_dear
    callables_on_pressed: gold = gold - price.cheese
---
id: lunch
title: guild.smith
description: guild.lunch.text
disable_on_close: true
close_after_choice: true
items:
  - name: guild.go_on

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
    callables_on_pressed:
      - marks = marks - 1
      - price.lantern = price.lantern * 0.75
      - price.cheese = price.cheese * 0.75
      - price.cloak = price.cloak * 0.75
      - price.sword = price.sword * 0.75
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
    callables_on_pressed: open_menu('cat_reply')
---
id: cat_reply
title: guild.cat
description: guild.cat_reply.text
disable_on_close: true
close_after_choice: true
items:
  - name: guild.go_on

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
    callables_on_pressed: [solved = true, open_menu('ending')]
  - name: guild.cellar.sneak
    lock_expression: has_cloak & shadow_walk & (hour >= 21 | hour < 6)
    locked_reason: guild.cellar.sneak.reason
    callables_on_pressed: [smuggled = true, solved = true, open_menu('ending')]
  - name: guild.cellar.talk
    lock_expression: has_cheese & dragon_tongue
    callables_on_pressed: [befriended = true, solved = true, open_menu('ending')]
  - name: guild.cellar.retreat
    callables_on_pressed: close_menu()
---
id: ending
title: guild.cellar
description: guild.ending.text
arguments: "befriended ? 2 : smuggled ? 1 : 0"
disable_on_close: true
close_after_choice: true
items:
  - name: guild.ending.climb
