// Life > Examples. Each is built from its source when asked for, so it fits the window and the language.

#include "calc/making/creation.hpp"
#include "calc/making/example.hpp"
#include "calc/office/files.hpp"
#include "calc/ui/command.hpp"
#include "core/text.hpp"

#include <com/sun/star/frame/Desktop.hpp>
#include <com/sun/star/util/XModifiable.hpp>

namespace calclife::calc {

namespace {

command example(std::string_view name) {
    const std::string file =
        "examples/" + text::lower(name.substr(std::string_view("Example").size())) + ".txt";
    return {name, [file](const invocation& call) {
                const std::optional<point> room = room_in(call.view);
                // A script calls on a thread of its own, where making a window can hang the desktop's
                // toolkit.
                const auto model = as<css::frame::XModel>(
                    css::frame::Desktop::create(call.host().context())
                        ->loadComponentFromURL(to_uno("private:factory/scalc"), to_uno("_blank"), 0,
                                               make_arguments({{"OnMainThread", true}})));
                const auto book = call.owner.workbook_of(model);
                fill_blank_document(
                    *book, [&] { build_example(*book, local_path(call.host().file_url(file)), room); });
                as<css::util::XModifiable>(model)->setModified(false);
            }};
}

} // namespace

std::vector<command> example_commands() {
    return {example("ExampleBestiary"),  example("ExampleGun"),  example("ExampleRevisited"),
            example("ExampleUlam"),      example("ExampleSnow"), example("ExampleLesson"),
            example("ExampleChallenge"), example("ExampleGates")};
}

} // namespace calclife::calc
