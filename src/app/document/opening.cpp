#include "app/document/opening.hpp"

#include <algorithm>

namespace calclife::app {

namespace {

constexpr std::size_t most_comments = 30;
/// About what a large screen shows at one pixel to a cell. Calc paints no more rows than this.
constexpr point largest_in_sight{1500, 1000};

bool is_near_range_in_size(const cell_tree& cells, const universe_setup& setup) {
    return cells.bounds().width <= 4 * setup.width && cells.bounds().height <= 4 * setup.height;
}

/// A file's lines were broken for another width, so a long one runs on into the next.
std::string notes_of(const pattern& content) {
    constexpr std::size_t long_line = 50;
    std::string notes = content.name;
    bool runs_on = false;
    for (std::size_t i = 0; i < std::min(content.comments.size(), most_comments); ++i) {
        const std::string& line = content.comments[i];
        notes += (notes.empty() ? "" : runs_on && !line.empty() ? " " : "\n") + line;
        runs_on = line.size() >= long_line && !line.ends_with('.');
    }
    return notes;
}

} // namespace

void share_rules(const document& book, sourced_pattern& source) {
    for (const auto& universe : book.present())
        source.sources.elsewhere.insert(universe->session->rules()->begin(),
                                        universe->session->rules()->end());
}

void offer_viewer_if_needed(document& book, const sheet_universe& universe) {
    const snapshot& now = universe.session->now();
    const big population = now.cells.population();
    if (const big outside = now.outside(universe.session->setup().area()); outside > 0)
        book.messages().inform_later(say("pattern_partly_shown", population - outside, population),
                                     2 * outside > population &&
                                             !is_near_range_in_size(now.cells, universe.session->setup())
                                         ? viewer_use::open
                                         : viewer_use::offer);
}

std::shared_ptr<sheet_universe> open_pattern(document& book, sourced_pattern source) {
    share_rules(book, source);
    const pattern& content = source.content;
    const rect box = content.cells.bounds();
    constexpr std::int64_t margin = 40;
    const point most = box.width + margin <= largest_in_sight.x && box.height + margin <= largest_in_sight.y
                           ? largest_in_sight
                           : point{280, 226};
    universe_plan plan{.columns = std::clamp<std::int64_t>(box.width + margin, 60, most.x),
                       .rows = std::clamp<std::int64_t>(box.height + margin, 40, most.y),
                       .edges_text = edges_text({edge_spec::shape::infinite}, 1, 1, book.language()),
                       .notes = notes_of(content)};
    plan.title = plan.notes.substr(0, plan.notes.find('\n'));
    if (content.comments.empty()) // The title says it all.
        plan.notes.clear();
    if (content.bounds) {
        const point size = content.bounds->size_or({plan.columns, plan.rows});
        plan.columns = size.x;
        plan.rows = size.y;
    }
    auto universe = book.editor().new_universe(plan, [&](sheet_universe& made) {
        try {
            load(*made.session, source);
        } catch (const error& refusal) {
            if (refusal.kind() != fault::births_from_nothing)
                throw;
            // Such a rule fills the whole plane at once, and has too many states for that to be emulated.
            source.content.bounds = {{edge_spec::shape::torus}, plan.columns, plan.rows};
            load(*made.session, source);
        }
    });
    offer_viewer_if_needed(book, *universe);
    if (const std::size_t count = content.all_in_text.size(); count > 1)
        book.messages().inform_later(say("pattern_first_of_several", count));
    return universe;
}

} // namespace calclife::app
