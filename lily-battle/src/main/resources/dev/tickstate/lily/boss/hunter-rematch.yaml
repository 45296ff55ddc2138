# The Hunter shoots over cover now. Each round is one red attack to dodge, then a gold one to return.
# Times are ticks, 60 a second. Lengths are pixels, and speeds are pixels a tick.
about: {title: lily.boss.hunter-rematch, like: hunter, health: 100, phases: 3, par: 105}

tasks:
  change_cover: [hint(""), guard, take_cover(2.8), finish, stand(hide), pause: 12]
  get_a_view: [step_out(2.8), finish, stand(aim)]

  # Gold: his guard is down, so send it back before he has moved on.
  bolt: [get_a_view, drop_guard, aim(42), finish, pose(attack), "shoot(bolt, 3.4)", pause: 70]
  quick_bolt: [get_a_view, drop_guard, aim(32), finish, pose(attack), "shoot(bolt, 4.2)", pause: 60]
  flanked_bolt:
    - get_a_view
    - drop_guard
    - aim_fan(50, 40)
    - aim(40)
    - finish
    - pose(attack)
    - shoot(bolt, 3.8)
    - barbs(2, 40, 2.4)
    - pause: 64

  # Red: get out of the way.
  arrow: ["mark(15, 44)", pause: 22]
  rain: [stand(aim), hint("lily.hint.marks"), {repeat: arrow, times: 4}, finish, hint("")]
  downpour: [stand(aim), "scatter(7, 15, 60)", {repeat: arrow, times: 6}, finish]
  snare: [stand(windup), "aim_fan(360, 40)", finish, pose(attack), "barbs(12, 30, 1.5)", pause: 30]
  strafe:
    - get_a_view
    - aim_fan(84, 42)
    - finish
    - pose(attack)
    - turn(-42)
    - {repeat: ["shoot(barb, 2.2)", turn(14), pause: 5], times: 7}
    - pause: 30
  crossfire:
    - get_a_view
    - aim_fan(80, 40)
    - finish
    - pose(attack)
    - barbs(5, 20, 2)
    - pause: 28
    - barbs(4, 20, 2)
    - pause: 40

states:
  ready: {entry: [stand(idle), guard]}
  next: {kind: choice}
  shooting:
    states:
      stalk:
        does:
          - change_cover
          - by_weight:
              - {task: snare, when: distance < 70, weight: 6}
              - {task: rain, weight: 2}
              - {task: strafe, weight: 2}
          - bolt
      hunt:
        does:
          - change_cover
          - by_weight:
              - {task: snare, when: distance < 70, weight: 6}
              - {task: rain, when: not in_sight, weight: 3}
              - {task: strafe, weight: 2}
              - {task: crossfire, weight: 3}
          - by_weight:
              - {task: flanked_bolt, weight: 2}
              - {task: quick_bolt, when: distance > 80, weight: 1}
      frenzy:
        does:
          - change_cover
          - by_weight:
              - {task: [snare, rain], when: distance < 70, weight: 6}
              - {task: downpour, weight: 3}
              - {task: ["mark(15, 50)", crossfire], weight: 2}
              - {task: ["mark(15, 50)", strafe], when: at_wall, weight: 3}
          - by_weight:
              - {task: flanked_bolt, weight: 1}
              - {task: quick_bolt, when: distance > 80, weight: 2}
  roar: {entry: roar}
  staggered: {entry: [stand(stunned), hint("")]}
  drive_off: {entry: [stand(windup), guard, "burst(36, 44)"]}

rows:
  - {from: ready, after: 50, to: next}
  - {from: next, when: wounded, to: roar}
  - {from: next, when: phase == 1, to: stalk}
  - {from: next, when: phase == 2, to: hunt}
  - {from: next, to: frenzy}
  - {from: [stalk, hunt, frenzy], outcome: [success, failure], to: next}
  - {from: roar, after: 70, to: next}
  - {from: shooting, on: shot_taken, to: staggered}
  - {from: shooting, on: struck, to: drive_off}
  - {from: staggered, after: 70, to: next}
  - {from: drive_off, after: 52, to: next}
