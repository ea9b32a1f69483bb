// Life > Examples. An example is built from its source when asked for, so it fits the window
// and the language.

#include "app/commands/command.hpp"
#include "app/commands/example.hpp"
#include "core/text.hpp"

namespace calclife::app {

namespace {

command example(std::string_view name) {
    const std::string file =
        "examples/" + text::lower(name.substr(std::string_view("Example").size())) + ".txt";
    return {name, [file](const invocation& call) {
                call.host().new_workbook([&, room = call.view.room()](document& book) {
                    build_example(book, call.host().own_file(file), room);
                });
            }};
}

} // namespace

std::vector<command> example_commands() {
    return {example("ExampleBestiary"),  example("ExampleGun"),       example("ExampleRevisited"),
            example("ExampleUlam"),      example("ExampleSnow"),      example("ExampleLesson"),
            example("ExampleChallenge"), example("ExampleGates"),     example("ExampleFire"),
            example("ExampleEpidemic"),  example("ExampleTissue"),    example("ExampleHeat"),
            example("ExampleRipples"),   example("ExampleSandpile"),  example("ExampleSpots"),
            example("ExampleMagnet"),    example("ExampleDilemma"),   example("ExampleWind"),
            example("ExampleRoad"),      example("ExampleHourglass"), example("ExampleFoxes"),
            example("ExampleTown")};
}

} // namespace calclife::app
