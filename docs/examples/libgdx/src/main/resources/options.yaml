id: options
title: Options
layout: vertical
disable_on_close: true
items:
  - name: Volume
    value: {number: volume, max: 10, initial: 6}
  - {name: Screen shake, uid: shake, toggled: true, initially_on: true}
  - {name: Show the time, uid: clock, toggled: true}
