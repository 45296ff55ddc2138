# The Merc shakes the ground and varies his rhythm. A parried sweep or a wall still opens his guard.
# Times are ticks, 60 a second. Lengths are pixels, and speeds are pixels a tick.
about: {title: lily.boss.merc-rematch, like: merc, health: 170, phases: 3, par: 105}

tasks:
  close_in: ["chase(1.6, 28)", {task: finish, timeout: 100}]
  back_off: [keep_away(2.6), finish]
  recover: [pose(attack), pause: 22]

  # Red: get out of the way.
  quake:
    - stand(roar)
    - hint("lily.hint.rings")
    - shockwave(26, 46)
    - shockwave(70, 58)
    - shockwave(114, 70)
    - finish
    - hint("")
    - recover
  trident: [stand(windup), "cleaves(3, 50, 44)", finish, recover]
  rubble: [stand(windup), "aim_fan(96, 40)", finish, "barbs(5, 24, 2)", recover]
  cave_in: [stand(roar), particles("dust"), {repeat: ["scatter(3, 15, 56)", "mark(15, 46)", pause: 26], times: 3}, finish]

  # Gold: parry it. The slow sweep punishes a swing made by habit.
  quick_sweep: [stand(windup), sweep(34), finish, recover]
  slow_sweep: [stand(windup), hint("lily.hint.slow"), sweep(66), finish, recover]
  rush: [stand(aim), aim_lane(44), finish, charge(4.8), finish]
  duel:
    selector:
      - - close_in
        - by_weight:
            - {task: quick_sweep, weight: 2}
            - {task: slow_sweep, weight: 1}
      - rush
  gold:
    by_weight:
      - {task: duel, when: distance < 110, weight: 3}
      - {task: [back_off, rush], weight: 2}

states:
  ready: {entry: [stand(idle), guard]}
  next: {kind: choice}
  fighting:
    entry: [guard, hint("")]
    states:
      sore:
        does:
          - by_weight:
              - {task: quake, when: distance < 130, weight: 2}
              - {task: trident, when: distance < 90, weight: 2}
              - {task: rubble, when: distance >= 90, weight: 3}
          - gold
      angry:
        does:
          - by_weight:
              - {task: [trident, trident], when: distance < 90, weight: 3}
              - {task: quake, weight: 2}
              - {task: cave_in, when: at_wall | not in_sight, weight: 4}
              - {task: [back_off, rubble, rubble], weight: 2}
          - gold
      berserk:
        does:
          - shuffled_sequence:
              - cave_in
              - by_weight:
                  - {task: [trident, quake], when: distance < 90, weight: 3}
                  - {task: [back_off, rubble, quake], weight: 1}
          - gold
          - rush
  roar: {entry: roar}
  reeling: {entry: [stand(hurt), drop_guard, hint("lily.hint.open")]}
  stunned: {entry: [stand(stunned), drop_guard, hint("lily.hint.open")]}

rows:
  - {from: ready, after: 50, to: next}
  - {from: next, when: wounded, to: roar}
  - {from: next, when: phase == 1, to: sore}
  - {from: next, when: phase == 2, to: angry}
  - {from: next, to: berserk}
  - {from: [sore, angry, berserk], outcome: [success, failure], to: next}
  - {from: roar, after: 70, to: next}
  - {from: fighting, on: clashed, to: reeling}
  - {from: fighting, on: [deflected, dropped], run: pose(hurt), stay: true}
  - {from: fighting, on: wall_slam, to: stunned}
  - {from: reeling, after: 14, to: next}
  - {from: stunned, after: 90, to: next}
