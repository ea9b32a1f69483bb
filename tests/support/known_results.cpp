#include "support/known_results.hpp"

#include "support/system.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace calclife::testing {

namespace {

using nlohmann::json;

const json& results() {
    static const json all = json::parse(read_file(CALCLIFE_SOURCE_DIR "/tests/data/known-results.json"));
    return all;
}

/// Counts too large for JSON's numbers are strings.
big count_of(const json& value) {
    return value.is_string() ? parse_big(value.get<std::string>()).value_or(-1) : value.get<std::int64_t>();
}

} // namespace

grid bounded_run::seed() const {
    grid cells(columns, rows);
    for (const cell& one : plain_rle_cells(rle, {left, top}))
        cells[one.at] = one.value;
    return cells;
}

std::vector<bounded_run> bounded_runs() {
    std::vector<bounded_run> runs;
    for (const json& c : results().at("bounded_runs").at("cases")) {
        runs.push_back({c.at("rule"), c.at("rle"), c.at("edges"), c.at("columns"), c.at("rows"), c.at("left"),
                        c.at("top"), c.at("generations"), c.at("placed"), c.at("births"), c.at("deaths"),
                        c.at("population")});
        for (const auto& entry : c.at("by_state").items())
            runs.back().by_state[std::stoi(entry.key())] = entry.value();
    }
    return runs;
}

std::vector<plane_run> plane_runs() {
    std::vector<plane_run> runs;
    for (const json& c : results().at("plane_runs").at("cases"))
        runs.push_back({c.at("rle"), c.at("generations"), count_of(c.at("population")),
                        count_of(c.at("births")), count_of(c.at("deaths"))});
    return runs;
}

std::vector<methuselah> methuselahs() {
    std::vector<methuselah> all;
    for (const auto& entry : results().at("methuselahs_on_the_plane").at("cases").items()) {
        const json& c = entry.value();
        all.push_back({entry.key(), c.at("rle"), c.at("lifespan"), c.at("population")});
    }
    return all;
}

std::map<std::string, std::vector<std::int64_t>> populations_from_one_cell() {
    std::map<std::string, std::vector<std::int64_t>> all;
    for (const auto& entry : results().at("populations_from_one_cell").items())
        entry.value().at("values").get_to(all[entry.key()]);
    return all;
}

std::vector<cell> plain_rle_cells(std::string_view rle, point corner) {
    std::vector<cell> cells;
    point at = corner;
    std::int64_t count = 0;
    int high = 0;
    for (const char c : rle.substr(0, rle.find('!'))) {
        if (c >= '0' && c <= '9') {
            count = count * 10 + (c - '0');
        } else if (c >= 'p' && c <= 'y') {
            high = 24 * (c - 'o');
        } else if (c > ' ') {
            const std::int64_t run = std::max<std::int64_t>(count, 1);
            const int value = c == 'o' ? 1 : c >= 'A' && c <= 'X' ? high + c - 'A' + 1 : 0;
            for (std::int64_t i = 0; value != 0 && i < run; ++i)
                cells.push_back({{at.x + i, at.y}, static_cast<state>(value)});
            at = c == '$' ? point{corner.x, at.y + run} : point{at.x + run, at.y};
            count = high = 0;
        }
    }
    return cells;
}

} // namespace calclife::testing
