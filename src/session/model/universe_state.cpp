#include "session/model/universe_state.hpp"

#include <iomanip>
#include <random>
#include <sstream>

namespace calclife {

std::string new_key() {
    thread_local std::mt19937_64 random{(std::uint64_t{std::random_device()()} << 32U) ^
                                        std::random_device()()};
    std::ostringstream key;
    key.imbue(std::locale::classic());
    key << std::hex << std::setfill('0') << std::setw(16) << random();
    return key.str();
}

void universe_state::move_to(snapshot next) {
    kept.now = std::move(next);
    kept.key = new_key();
}

void universe_state::edit_to(snapshot next) {
    if (next.counters.generation == seed_generation())
        kept.seed = next;
    edited = true;
    move_to(std::move(next));
}

void universe_state::restart(snapshot seed) {
    kept.seed = seed;
    past = checkpoints();
    loss = {};
    edit_to(std::move(seed));
}

void universe_state::keep_rules(std::shared_ptr<const rule_files> files) {
    if (files == kept.rules)
        return;
    kept.rules = std::move(files);
    kept.key = new_key();
}

void universe_state::take_edits(const rect& old_range, const grid& before, const grid& after) {
    const grid shown = now().cells.read(now().window(old_range));
    grid cells = after;
    if (before.area() == after.area()) {
        // The range may be part way to a new generation, or lack some clicks, so only what changed counts.
        cells = shown;
        for (const cell& edit : differences(before, after))
            cells[edit.at] = edit.value;
    }
    snapshot next = with_window(now(), old_range, cells);
    const bool unchanged = next.counters == now().counters && cells == shown;
    // At generation 0, cells that have no seed are their own seed.
    if (!unchanged || (!kept.seed && generation() == 0))
        edit_to(std::move(next));
}

} // namespace calclife
