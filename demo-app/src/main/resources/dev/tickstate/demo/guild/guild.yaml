# Every rule of the guild. The scene only draws it, and enables the menu that the player stands at.
# Texts are keys in messages_en.properties and messages_de.properties.
#
# The clock moves only when a choice costs hours. No choice runs past midnight: a day ends by a
# jump to "morning".

id: door
title: guild.door
prompt_desc: guild.door.prompt
prompt_first: true
layout: vertical
description: guild.door.text
numbers: {gold: 5, marks: 0, day: 1, hour: 12}
items:
  - name: guild.door.stay
    close: true
  - name: guild.door.until_night
    note: guild.until_night
    lock_expression: hour < 21
    hide_when_locked: true
    callables_on_pressed: [hour = 21, fury = false]
    close: true
  - name: guild.door.until_morning
    note: guild.until_morning
    lock_expression: day < 3 & !solved
    hide_when_locked: true
    callables_on_pressed: watched = false
    goto: morning
  - name: guild.door.give_up
    note: guild.ends_story
    lock_expression: day >= 3 & !solved
    hide_when_locked: true
    callables_on_pressed: [evicted = true, hour = 23]
    goto: ending
  - name: guild.door.card
    lock_expression: promoted
    hide_when_locked: true
    goto: card
  - name: guild.door.leave
    callables_on_pressed: [close_menu(), leave()]
  - name: guild.door.afresh
    lock_expression: "!solved"
    hide_when_locked: true
    goto: afresh
---
id: morning
cancellable: false
callables_on_opened:
  - day = day + 1
  - "hour = watched ? 12 : 8"
  - fury = false
  - carried = false
  - escorted = false
  - dunned = false
lines:
  - one_of: [guild.watch.hours, guild.watch.thief, guild.watch.smoke]
    condition: watched
  - one_of: [guild.inn.bed, guild.inn.dream, guild.inn.bell]
    condition: "!watched"
  - {text: guild.morning.second, condition: day == 2}
  - {text: guild.morning.last, condition: day >= 3}
---
id: afresh
title: guild.door.afresh
description: guild.afresh.text
items:
  - {name: guild.afresh.no, close: true}
  - {name: guild.afresh.yes, goto: new_story}

# Forgets all but the endings that were found.
---
id: new_story
cancellable: false
callables_on_opened: [
  gold = 5, marks = 0, day = 1, hour = 12, member = false, heard_of_cheese = false,
  "set_key('master.guild.master.advance', false)", "set_key('smith.guild.smith.lunch', false)",
  carried = false, escorted = false, dunned = false, croaky = false, asked_the_cat = false,
  has_lantern = false, has_sword = false, has_cloak = false, has_cheese = false,
  "hide_item('smith', 'has_cheese')",
  firm_grip = false, heavy_blow = false, fury = false, light_step = false, shadow_walk = false,
  second_wind = false, haggling = false, beast_speech = false, dragon_tongue = false,
  solved = false, smuggled = false, befriended = false, paid = false, promoted = false,
  burnt = false, frog = false, evicted = false]
lines: guild.new_story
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
  - {Odile: guild.master.familiar, condition: "!member & endings > 0", once: true}
  - {Odile: guild.master.stranger, condition: "!member"}
  - condition: member & !solved
    one_of:
      - {Odile: guild.master.apprentice, condition: day < 3}
      - {Odile: guild.master.ledger, condition: day < 3}
      - {Odile: guild.master.croak, condition: croaky}
      - {Odile: guild.master.last_day, condition: day >= 3}
      - {Odile: guild.master.packing, condition: day >= 3}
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
      - {Odile: guild.reward.fight, condition: "!smuggled & !befriended & !paid"}
      - {Odile: guild.reward.sneak, condition: smuggled}
      - {Odile: guild.reward.talk, condition: befriended}
      - {Odile: guild.reward.paid, condition: paid}
      - Odile: guild.reward.gold
    goto: card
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
      - Odile: guild.oath.deadline
    goto: master
  - name: guild.oath.learning
    note: guild.oath.learning.note
    callables_on_pressed: [member = true, marks = marks + 1]
    lines:
      - Odile: guild.oath.learning.reply
      - Odile: guild.oath.deadline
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

# Work costs hours. The better jobs come once a day, and two of them can go wrong.
---
id: board
title: guild.board
prompt_desc: guild.board.prompt
prompt_first: true
blocked_expression: "!member | solved"
layout: vertical
items:
  - name: guild.job.letters
    description: guild.job.letters.text
    note: guild.job.pay_and_mark
    arguments: ["second_wind ? 20 : 10", 4]
    lock_expression: "!carried & hour < 18"
    locked_reason: guild.daily
    callables_on_pressed:
      - carried = true
      - hour = hour + 4
      - marks = marks + 1
      - "gold = gold + (second_wind ? 20 : 10)"
    lines:
      - one_of: [guild.letters.dog, guild.letters.love, guild.letters.wizard]
  - name: guild.job.escort
    description: guild.job.escort.text
    note: guild.job.risky
    arguments: ["second_wind ? 60 : 30", 5]
    lock_expression: "!escorted & hour < 18 & (firm_grip | light_step)"
    locked_reason: guild.job.escort.reason
    callables_on_pressed:
      - escorted = true
      - hour = hour + 5
      - marks = marks + 1
      - charging = random(0, 1) == 1
    goto: geese
  - name: guild.job.debt
    description: guild.job.debt.text
    note: guild.job.risky
    arguments: ["second_wind ? 80 : 40", 3, "haggling ? 6 : 2", croaky]
    lock_expression: "!dunned & hour < 18"
    locked_reason: guild.daily
    callables_on_pressed:
      - dunned = true
      - "hexed = random(1, haggling ? 6 : 2) == 1"
      - frog = hexed and croaky
      - croaky = croaky or hexed
      - "hour = hour + (hexed ? 6 : 3)"
      - "marks = marks + (hexed ? 0 : 1)"
      - "gold = gold + (hexed ? 0 : second_wind ? 80 : 40)"
      - "goto_menu(frog ? 'ending' : 'wizard')"
  - name: guild.job.sweep
    description: guild.job.sweep.text
    note: guild.job.pay
    arguments: ["second_wind ? 8 : 4", 2]
    lock_expression: hour < 21
    locked_reason: guild.by_day
    callables_on_pressed: [hour = hour + 2, "gold = gold + (second_wind ? 8 : 4)"]
  - name: guild.job.watch
    description: guild.job.watch.text
    note: guild.job.overnight
    arguments: "second_wind ? 30 : 15"
    lock_expression: hour >= 18 & day < 3
    locked_reason: guild.by_night
    callables_on_pressed: [watched = true, marks = marks + 1, "gold = gold + (second_wind ? 30 : 15)"]
    goto: morning
---
id: wizard
cancellable: false
lines:
  - one_of: [guild.wizard.pays, guild.wizard.hat]
    condition: "!hexed"
  - {text: guild.wizard.hex, condition: hexed}
  - {text: guild.wizard.warning, condition: hexed}
goto: board

# A timed choice. The line before it says which answer is right.
---
id: geese
title: guild.job.escort
cancellable: false
auto_advance: 0.1
time_limit: 5
lines:
  - one_of: [guild.geese.charge, guild.geese.wedge]
    condition: charging
  - one_of: [guild.geese.gap, guild.geese.girl]
    condition: "!charging"
items:
  - name: guild.geese.dodge
    callables_on_pressed: "gold = gold + (charging ? 30 : 10) * (second_wind ? 2 : 1)"
    lines:
      - {text: guild.geese.pond, condition: charging}
      - {text: guild.geese.loose, condition: "!charging"}
    goto: board
  - name: guild.geese.stand
    callables_on_pressed: "gold = gold + (charging ? 10 : 30) * (second_wind ? 2 : 1)"
    lines:
      - {text: guild.geese.flat, condition: charging}
      - {text: guild.geese.held, condition: "!charging"}
    goto: board
  - name: guild.geese.freeze
    visible: false
    on_timeout: true
    callables_on_pressed: "gold = gold + (second_wind ? 20 : 10)"
    lines: guild.geese.slow
    goto: board

# The shop. Prices are constants, so an edit reaches running games and old saves.
---
id: smith
title: guild.smith
prompt_desc: guild.smith.prompt
prompt_first: true
blocked_expression: hour >= 21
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
blocked_expression: "!member | hour >= 21"
columns: 3
items:
  - name: guild.firm_grip
    uid: firm_grip
    description: guild.firm_grip.text
    note: guild.one_mark
    once: true
    lock_expression: marks >= 1
    callables_on_pressed: [marks = marks - 1, hour = hour + 2]
  - name: guild.heavy_blow
    uid: heavy_blow
    description: guild.heavy_blow.text
    note: guild.two_marks
    once: true
    lock_expression: firm_grip & marks >= 2
    callables_on_pressed: [marks = marks - 2, hour = hour + 3]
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
    callables_on_pressed: [marks = marks - 1, hour = hour + 2]
  - name: guild.shadow_walk
    uid: shadow_walk
    description: guild.shadow_walk.text
    note: guild.two_marks
    once: true
    lock_expression: light_step & marks >= 2
    callables_on_pressed: [marks = marks - 2, hour = hour + 3]
  - name: guild.second_wind
    uid: second_wind
    description: guild.second_wind.text
    note: guild.one_mark
    once: true
    lock_expression: shadow_walk & marks >= 1
    callables_on_pressed: [marks = marks - 1, hour = hour + 2]
  - name: guild.haggling
    uid: haggling
    description: guild.haggling.text
    note: guild.one_mark
    once: true
    lock_expression: marks >= 1
    callables_on_pressed: [marks = marks - 1, hour = hour + 2]
  - name: guild.beast_speech
    uid: beast_speech
    description: guild.beast_speech.text
    note: guild.one_mark
    once: true
    lock_expression: haggling & light_step & marks >= 1
    callables_on_pressed: [marks = marks - 1, hour = hour + 2]
  - name: guild.dragon_tongue
    uid: dragon_tongue
    description: guild.dragon_tongue.text
    note: guild.one_mark
    once: true
    lock_expression: beast_speech & asked_the_cat & marks >= 1
    callables_on_pressed: [marks = marks - 1, hour = hour + 2]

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

# Four ways to save the guild, and one to lose it.
---
id: cellar
title: guild.cellar
prompt_desc: guild.cellar.prompt
prompt_first: true
blocked_expression: "!has_lantern | !member | solved"
layout: vertical
description: guild.cellar.text
constants: {rent: 150}
items:
  - name: guild.cellar.fight
    lock_expression: has_sword & fury
    callables_on_pressed: solved = true
    goto: ending
  - name: guild.cellar.sneak
    lock_expression: has_cloak & shadow_walk & hour >= 21
    locked_reason: guild.cellar.sneak.reason
    callables_on_pressed: [smuggled = true, solved = true]
    goto: ending
  - name: guild.cellar.talk
    lock_expression: has_cheese & dragon_tongue
    callables_on_pressed: [befriended = true, solved = true]
    goto: ending
  - name: guild.cellar.pay
    note: guild.price
    arguments: [rent, gold]
    lock_expression: gold >= rent
    locked_reason: guild.too_dear
    callables_on_pressed: [gold = gold - rent, paid = true, solved = true]
    goto: ending
  - name: guild.cellar.prod
    goto: roused
---
id: roused
title: guild.cellar
cancellable: false
auto_advance: 0.1
time_limit: 4
lines: guild.roused.text
items:
  - name: guild.roused.run
    callables_on_pressed: "hour = min(hour + 1, 23)"
    lines: guild.roused.singed
    close: true
  - name: guild.roused.stay
    on_timeout: true
    callables_on_pressed: burnt = true
    goto: ending

# Each line's tag names the picture that plays while it shows.
---
id: ending
cancellable: false
lines:
  - {text: guild.ending.roar, tags: roar, condition: "solved & !smuggled & !befriended & !paid"}
  - {text: guild.ending.split, tags: split, condition: "solved & !smuggled & !befriended & !paid"}
  - {text: guild.ending.flee, tags: flee, condition: "solved & !smuggled & !befriended & !paid"}
  - {text: guild.ending.wrap, tags: wrap, condition: smuggled}
  - {text: guild.ending.carry, tags: carry, condition: smuggled}
  - {text: guild.ending.doorstep, tags: doorstep, condition: smuggled}
  - {text: guild.ending.hiss, tags: hiss, condition: befriended}
  - {text: guild.ending.cheese, tags: cheese, condition: befriended}
  - {text: guild.ending.hired, tags: hired, condition: befriended}
  - {text: guild.ending.coins, tags: cheese, condition: paid}
  - {text: guild.ending.cave, tags: hired, condition: paid}
  - {text: guild.ending.sneeze, tags: fire, condition: burnt}
  - {text: guild.ending.ashes, tags: street, condition: burnt}
  - {text: guild.ending.croak, tags: frog, condition: frog}
  - {text: guild.ending.pond, tags: frog, condition: frog}
  - {text: guild.ending.inspector, tags: fire, condition: evicted}
  - {text: guild.ending.sealed, tags: street, condition: evicted}
goto: card

# The card is blocked until the story is over, so whoever saved the guild reports to Odile first.
---
id: card
title: guild.card
description: guild.card.text
arguments:
  - "evicted ? 7 : frog ? 6 : burnt ? 5 : paid ? 4 : befriended ? 3 : smuggled ? 2 : 1"
  - endings
blocked_expression: "!promoted & !burnt & !frog & !evicted"
cancellable: false
columns: 3
numbers: {endings: 0}
callables_on_opened:
  - found_fight = found_fight or solved and !smuggled and !befriended and !paid
  - found_sneak = found_sneak or smuggled
  - found_talk = found_talk or befriended
  - found_paid = found_paid or paid
  - found_burnt = found_burnt or burnt
  - found_frog = found_frog or frog
  - found_evicted = found_evicted or evicted
  - "endings = (found_fight ? 1 : 0) + (found_sneak ? 1 : 0) + (found_talk ? 1 : 0)
    + (found_paid ? 1 : 0) + (found_burnt ? 1 : 0) + (found_frog ? 1 : 0) + (found_evicted ? 1 : 0)"
items:
  - {name: guild.card.again, description: guild.card.again.text, goto: new_story}
  - {name: guild.card.fight, lock_expression: found_fight, locked_reason: guild.card.fight.hint}
  - {name: guild.card.sneak, lock_expression: found_sneak, locked_reason: guild.card.sneak.hint}
  - {name: guild.card.talk, lock_expression: found_talk, locked_reason: guild.card.talk.hint}
  - {name: guild.card.paid, lock_expression: found_paid, locked_reason: guild.card.paid.hint}
  - {name: guild.card.burnt, lock_expression: found_burnt, locked_reason: guild.card.burnt.hint}
  - {name: guild.card.frog, lock_expression: found_frog, locked_reason: guild.card.frog.hint}
  - {name: guild.card.evicted, lock_expression: found_evicted, locked_reason: guild.card.evicted.hint}
  - {name: guild.leaving.yes, callables_on_pressed: leave()}
