#include "app/sheets/choices.hpp"

#include "formats/rules/edges_text.hpp"

namespace calclife::app {

std::vector<std::string> edges_choices(language_pack language) {
    std::vector<std::string> names;
    for (const auto form : {edge_spec::shape::dead, edge_spec::shape::torus, edge_spec::shape::klein,
                            edge_spec::shape::infinite})
        names.push_back(edges_text({form}, 1, 1, language));
    return names;
}

std::vector<std::string> speed_choices() {
    return {"1", "2", "5", "10", "15", "30", "60", "200", "1000", "max"};
}

std::vector<message> symmetry_choices() {
    return {say("symmetry_none"),         say("symmetry_left_right"), say("symmetry_top_bottom"),
            say("symmetry_both"),         say("symmetry_half_turn"),  say("symmetry_diagonal"),
            say("symmetry_quarter_turn"), say("symmetry_full")};
}

std::vector<message> number_labels() {
    return {say("label_total"), say("label_minimum"), say("label_maximum"), say("label_change")};
}

std::string symmetry_code(symmetry kind, std::int64_t width, std::int64_t height) {
    // The last figure is the number of cells at the middle, or across the mirror.
    const std::int64_t across = 2 - width % 2;
    const std::int64_t down = 2 - height % 2;
    const std::string middle = std::to_string(across * down);
    const std::array<std::string, 8> codes{"C1",
                                           "D2_+" + std::to_string(across),
                                           "D2_+" + std::to_string(down),
                                           "D4_+" + middle,
                                           "C2_" + middle,
                                           "D2_x",
                                           "C4_" + middle,
                                           "D8_" + middle};
    return codes.at(static_cast<int>(kind));
}

} // namespace calclife::app
