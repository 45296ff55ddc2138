import dev.tickstate.fsm.Chart
import dev.tickstate.fsm.files.ChartFile
import dev.tickstate.fsm.files.Vocabulary
import dev.tickstate.fsm.task.Status
import dev.tickstate.fsm.task.Tasks.action
import dev.tickstate.fsm.task.Tasks.pause
import dev.tickstate.fsm.task.Tasks.sequence
import dev.tickstate.fsm.task.Tasks.task
import dev.tickstate.fsm.world.Fields
import dev.tickstate.fsm.world.GameWorld
import dev.tickstate.fsm.world.Saved

enum class Mood { PROWL, HUNT }

class Wolf(var distance: Int = 30, var meals: Int = 0) : Saved {
    fun stroll() {
        distance--
    }

    fun chase() = if (--distance > 0) Status.RUNNING else Status.SUCCESS

    fun eat() {
        meals++
        distance = 30
    }

    override fun fields(f: Fields) {
        distance = f.of("distance", distance)
        meals = f.of("meals", meals)
    }
}

// `when` is a keyword in Kotlin, so it stands in backticks.
val inCode = Chart.define<Mood, String, Wolf>("Wolf") { chart ->
    chart.states(Mood.entries)
    chart.state(Mood.PROWL).onTick("stroll", Wolf::stroll)
    chart.state(Mood.HUNT).does(sequence(task("chase", Wolf::chase), pause(5), action("eat", Wolf::eat)))
    chart.from(Mood.PROWL).`when`("near") { it.distance < 10 }.to(Mood.HUNT)
    chart.from(Mood.HUNT).onSuccess().to(Mood.PROWL)
}

val words = Vocabulary.create<Wolf>()
    .action("stroll", Wolf::stroll)
    .action("eat", Wolf::eat)
    .number("distance") { it.distance.toDouble() }
    .task("chase", Wolf::chase)

val inFile = ChartFile.parse(
    "wolf.yaml",
    """
    states:
      prowl: {tick: stroll}
      hunt: {does: [chase, pause: 5, eat]}
    rows:
      - {from: prowl, when: distance < 10, to: hunt}
      - {from: hunt, outcome: success, to: prowl}
    """.trimIndent(),
).chart(words, Mood::class.java, String::class.java)

fun main() {
    val world = GameWorld.create(1)
    val wolves = listOf(world.machine("grey", inCode, Wolf()), world.machine("white", inFile, Wolf()))
    repeat(100) { world.tick() }
    val save = world.toText()
    repeat(100) { world.tick() }
    world.load(save)
    println("After loading, the wolves have had ${wolves.map { it.context().meals }} meals")

    val lamp = Chart.define<String, String, Void>("Lamp") { chart ->
        chart.states("off", "on")
        chart.from("off").on("flick").to("on")
    }.start()
    lamp.send("flick")
    println("The lamp is ${lamp.state()}")
}
