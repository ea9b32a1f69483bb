#include "calc/sheet/colours.hpp"

#include "formats/rules/palette.hpp"

#include <com/sun/star/beans/XPropertyState.hpp>
#include <com/sun/star/container/XNameContainer.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/sheet/XSheetCondition.hpp>
#include <com/sun/star/sheet/XSheetConditionalEntries.hpp>
#include <com/sun/star/sheet/XSheetConditionalEntry.hpp>
#include <com/sun/star/style/XStyleFamiliesSupplier.hpp>
#include <com/sun/star/util/XNumberFormats.hpp>
#include <com/sun/star/util/XNumberFormatsSupplier.hpp>

#include <algorithm>

namespace calclife::calc {

namespace {

using css::sheet::ConditionOperator;

constexpr std::string_view style_prefix = "Life ";

struct condition {
    ConditionOperator test;
    OUString first;
    OUString second;
    OUString style;

    bool ours() const { return to_utf8(style).starts_with(style_prefix); }
};

ref<css::container::XNameContainer> cell_styles(const model_ref& model) {
    return as<css::container::XNameContainer>(
        as<css::style::XStyleFamiliesSupplier>(model)->getStyleFamilies()->getByName(to_uno("CellStyles")));
}

OUString ensure_style(const model_ref& model, const std::string& name,
                      const std::vector<property>& properties) {
    const auto styles = cell_styles(model);
    if (!styles->hasByName(to_uno(name))) {
        const object style = as<css::lang::XMultiServiceFactory>(model)->createInstance(
            to_uno("com.sun.star.style.CellStyle"));
        styles->insertByName(to_uno(name), Any(style));
        set(style, properties);
    }
    return to_uno(name);
}

/// With text that can be read on it, for the legends.
std::vector<property> filled_with(colour fill) {
    return {{"CellBackColor", static_cast<sal_Int32>(fill)}, {"CharColor", text_colour_on(fill)}};
}

ref<css::sheet::XSheetConditionalEntries> entries_of(const range_ref& cells) {
    return get<ref<css::sheet::XSheetConditionalEntries>>(cells, "ConditionalFormat");
}

std::vector<condition> conditions_of(const range_ref& cells) {
    const auto entries = entries_of(range_at(cells, {0, 0, 1, 1}));
    std::vector<condition> all;
    for (sal_Int32 i = 0; i < entries->getCount(); ++i) {
        const auto entry = as<css::sheet::XSheetCondition>(entries->getByIndex(i));
        all.push_back({entry->getOperator(), entry->getFormula1(), entry->getFormula2(),
                       as<css::sheet::XSheetConditionalEntry>(entry)->getStyleName()});
    }
    return all;
}

/// Empty for a condition that is not a comparison with a whole number.
std::optional<bool> holds(const condition& entry, int value) {
    const auto number = parse_big(to_utf8(entry.first));
    if (number && entry.test == css::sheet::ConditionOperator_EQUAL)
        return value == *number;
    if (number && entry.test == css::sheet::ConditionOperator_GREATER)
        return value > *number;
    return std::nullopt;
}

} // namespace

sal_Int32 text_colour_on(colour fill) {
    const bool light = 3 * (fill >> 16U) + 6 * (fill >> 8U & 0xffU) + (fill & 0xffU) > 1400;
    return light ? 0x000000 : 0xFFFFFF;
}

sal_Int32 number_format(const model_ref& model, const std::string& code) {
    const auto formats = as<css::util::XNumberFormatsSupplier>(model)->getNumberFormats();
    const css::lang::Locale english{to_uno("en"), to_uno("US"), {}};
    const sal_Int32 key = formats->queryKey(to_uno(code), english, false);
    return key >= 0 ? key : formats->addNew(to_uno(code), english);
}

OUString dead_style(const model_ref& model) {
    // Visible digits or margins make painting many times slower, and without a solid background the
    // colours bleed by a pixel.
    return ensure_style(model, std::string(style_prefix) + '0',
                        {{"CellBackColor", static_cast<sal_Int32>(state_colour({}, 0))},
                         {"NumberFormat", number_format(model, ";;;")},
                         {"ParaLeftMargin", 0},
                         {"ParaRightMargin", 0},
                         {"ParaTopMargin", 0},
                         {"ParaBottomMargin", 0}});
}

OUString state_style(const model_ref& model, const rule_spec& rule, int value) {
    if (value == 0 && rule.colours.empty())
        return dead_style(model);

    const std::string family = rule.colours.empty() ? "" : rule.name + ' ';
    return ensure_style(model, std::string(style_prefix) + family + std::to_string(value),
                        filled_with(state_colour(rule, value)));
}

colour fill_of(const model_ref& model, const OUString& style) {
    return get<sal_Int32>(cell_styles(model)->getByName(style), "CellBackColor");
}

void refill(const model_ref& model, const OUString& style, colour fill) {
    set(cell_styles(model)->getByName(style), filled_with(fill));
}

std::function<void()> colouring(const model_ref& model, const range_ref& cells, const rule_spec& rule,
                                bool with_dead) {
    const std::vector<condition> present = conditions_of(cells);
    std::vector<condition> wanted;
    std::copy_if(present.begin(), present.end(), std::back_inserter(wanted),
                 [](const auto& c) { return !c.ours(); });
    for (int value = with_dead && !rule.colours.empty() ? 0 : 1; value < rule.states; ++value)
        if (rule.has_state(value))
            wanted.push_back({css::sheet::ConditionOperator_EQUAL,
                              OUString::number(value),
                              {},
                              state_style(model, rule, value)});
    // Any other number is read as state 1.
    wanted.push_back(
        {css::sheet::ConditionOperator_GREATER, OUString::number(0), {}, state_style(model, rule, 1)});
    const auto alike = [](const condition& a, const condition& b) {
        return a.test == b.test && a.first == b.first && a.style == b.style;
    };
    if (std::equal(present.begin(), present.end(), wanted.begin(), wanted.end(), alike))
        return nullptr;
    return [cells, wanted] {
        const auto entries = entries_of(cells);
        entries->clear();
        for (const condition& entry : wanted)
            entries->addNew(make_arguments({{"Operator", entry.test},
                                            {"Formula1", entry.first},
                                            {"Formula2", entry.second},
                                            {"StyleName", entry.style}}));
        set(cells, {{"ConditionalFormat", entries}});
    };
}

std::vector<colour> default_palette(const rule_spec& rule) {
    std::vector<colour> palette(max_states);
    for (int value = 0; value < max_states; ++value)
        palette[value] = state_colour(rule, value);
    return palette;
}

std::vector<colour> palette_of(const model_ref& model, const range_ref& cells, const rule_spec& rule) {
    auto found = cells.is() ? read_palette(model, range_at(cells, {0, 0, 1, 1})) : std::nullopt;
    return found ? std::move(*found) : default_palette(rule);
}

std::optional<std::vector<colour>> read_palette(const model_ref& model, const range_ref& cells) {
    const auto states = as<css::beans::XPropertyState>(cells);
    const auto ground = get<sal_Int32>(range_at(cells, {0, 0, 1, 1}), "CellBackColor");
    for (const char* name : {"CellBackColor", "CellStyle", "ConditionalFormat"})
        if (states->getPropertyState(to_uno(name)) == css::beans::PropertyState_AMBIGUOUS_VALUE)
            return std::nullopt;
    const auto styles = cell_styles(model);
    std::vector<sal_Int32> found(max_states, ground);
    const std::vector<condition> conditions = conditions_of(cells);
    for (auto entry = conditions.rbegin(); entry != conditions.rend(); ++entry) {
        if (!holds(*entry, 0) || !styles->hasByName(entry->style))
            return std::nullopt;
        const auto fill = get<sal_Int32>(styles->getByName(entry->style), "CellBackColor");
        for (int value = 0; value < max_states; ++value)
            if (holds(*entry, value) == true)
                found[value] = fill;
    }
    if (conditions.empty() ||
        std::any_of(found.begin(), found.end(), [](sal_Int32 fill) { return fill < 0; }))
        return std::nullopt;
    return std::vector<colour>(found.begin(), found.end());
}

} // namespace calclife::calc
