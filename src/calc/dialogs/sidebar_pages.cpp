#include "calc/dialogs/sidebar_pages.hpp"

#include "app/document/inputs.hpp"
#include "app/sheets/panel_page.hpp"
#include "calc/dialogs/library_browser.hpp"
#include "calc/office/bitmap.hpp"
#include "calc/office/graphic.hpp"
#include "calc/sheet/colours.hpp"
#include "drawing/overview.hpp"
#include "formats/rules/palette.hpp"

#include <com/sun/star/awt/ImageScaleMode.hpp>

#include <algorithm>
#include <utility>

namespace calclife::calc {

namespace {

using commander = std::function<void(const std::string&, const std::vector<property>&)>;

control add_button(const office& host, control_maker& maker, const rect& place, const message& label,
                   const message& tip, std::function<void()> action) {
    control button = maker.add("Button", place, {{"Label", host.text(label)}, {"HelpText", host.text(tip)}});
    button.on_action(std::move(action));
    return button;
}

/// The commands that write the fields' cells.
constexpr std::array<std::pair<const char*, slot>, 3> input_commands{
    {{"Rule", slot::rule}, {"Edges", slot::edges}, {"Speed", slot::speed}}};

class inputs_page : public sidebar_page {
public:
    inputs_page(const office& host, control_maker& maker, const commander& give) : host_(host) {
        const language_pack language = host.user_language();
        const auto row = [&](int index, const message& label, const char* kind, int field_width) {
            const int y = margin + 17 * index;
            maker.add("FixedText", {margin, y + 3, 48, 9}, {{"Label", host.text(label)}});
            return maker.add(
                kind, {margin + 50, y, field_width, 14},
                {{"Dropdown", true}, {"LineCount", sal_Int16{16}}, {"HelpText", host.text(label)}});
        };
        for (int i = 0; i < 3; ++i) {
            const auto& [name, which] = input_commands[i];
            fields_[i] = row(i, label_of(which), "ComboBox", width - 50);
            fields_[i].set_lines(choices_for(which, language));
            fields_[i].on_entry([give, command = name](const std::string& text) {
                give(command, {{"Text", text}});
            });
        }
        draw_state_ = row(3, say("sidebar_draw_with"), "ListBox", width - 68);
        swatch_ = maker.add("FixedText", {margin + width - 14, margin + 51, 14, 14}, {});
        const auto with_state = [this, give](const char* command) {
            return [this, give, command] {
                if (draw_state_.selected() >= 0)
                    give(command, {{"State", states_.at(draw_state_.selected())}});
            };
        };
        draw_state_.on_choice(with_state("DrawState"));
        add_button(host, maker, {margin + 50, margin + 68, width - 50, 14}, say("command_ChangeColour"),
                   say("sidebar_colour_tip"), with_state("ChangeColour"));
    }

    int height() const override { return 2 * margin + 82; }

    void refresh(document& book, sheet_universe* universe) override {
        // After any command, the fields drop text that was refused or never entered.
        if (std::exchange(commands_seen_, book.commands_given) != book.commands_given)
            shown_ = {};
        for (int i = 0; i < 3; ++i) {
            const auto held = input_text(book, universe, input_commands[i].second);
            if (shown_[i] != held.value_or(""))
                fields_[i].set({{"Text", held.value_or("")}, {"Enabled", held.has_value()}});
            shown_[i] = held.value_or("");
        }
        const auto rule = universe && universe->where() ? universe->session->setup().rule : nullptr;
        const std::tuple wanted(rule, universe ? universe->draw_state : 0, book.layout_version());
        if (std::exchange(colours_shown_, wanted) == wanted)
            return;
        states_.clear();
        std::vector<std::string> names;
        for (int value = 1; rule && !rule->formulas() && value < rule->states; ++value)
            if (rule->has_state(value)) {
                states_.push_back(value);
                names.push_back(host_.translate(state_label(*rule, value)));
            }
        draw_state_.set_lines(names);
        draw_state_.set({{"Enabled", !states_.empty()}});
        if (states_.empty())
            return;
        const int draw_state = rule->has_state(universe->draw_state) ? universe->draw_state : 1;
        draw_state_.select(std::find(states_.begin(), states_.end(), draw_state) - states_.begin());
        swatch_.set({{"BackgroundColor", static_cast<sal_Int32>(universe->palette(*rule)[draw_state])}});
    }

private:
    const office& host_;
    std::array<control, 3> fields_;
    std::array<std::optional<std::string>, 3> shown_;
    int commands_seen_ = 0;
    control draw_state_;
    control swatch_;
    std::vector<int> states_;
    std::optional<std::tuple<std::shared_ptr<const rule_spec>, int, int>> colours_shown_;
};

class overview_page : public sidebar_page {
public:
    overview_page(const office& host, control_maker& maker, const commander& give) : host_(host) {
        picture_ = maker.add("ImageControl", {margin, margin, width, 72},
                             {{"ScaleMode", css::awt::ImageScaleMode::NONE},
                              {"Border", sal_Int16{0}},
                              {"HelpText", host.text(say("sidebar_overview_tip"))}});
        picture_.on_click([this, give](point pixel) {
            if (size_.x == 0)
                return;
            const point corner = corner_centred_on(
                {area_.x + static_cast<std::int64_t>(big{pixel.x} * area_.width / size_.x),
                 area_.y + static_cast<std::int64_t>(big{pixel.y} * area_.height / size_.y), 1, 1},
                window_);
            give("MoveWindow", {{"X", sal_Int64{corner.x}}, {"Y", sal_Int64{corner.y}}});
        });
        add_button(host, maker, {margin, margin + 75, width / 2 - 2, 14}, say("sidebar_centre"),
                   say("command_CentreWindow"), [give] { give("CentreWindow", {}); });
        follow_ = maker.add(
            "CheckBox", {margin + width / 2 + 2, margin + 77, width / 2 - 2, 10},
            {{"Label", host.text(say("sidebar_follow"))}, {"HelpText", host.text(say("command_Follow"))}});
        follow_.on_choice([give] { give("Follow", {}); });
    }

    int height() const override { return 2 * margin + 89; }

    void refresh(document& book, sheet_universe* universe) override {
        universe_session* session =
            universe && universe->session->setup().rule ? universe->session.get() : nullptr;
        follow_.set({{"State", static_cast<sal_Int16>(session && session->options().follow)}});
        const snapshot now = session ? session->now() : snapshot{};
        const rect window = session ? now.window(session->setup().area()) : rect{};
        const point size = picture_.pixel_size();
        const seconds start = book.clock().now();
        const bool same = &now.cells.content() == &drawn_.content() || (now.cells.empty() && drawn_.empty());
        if ((same && window == window_ && size == size_) || size.x <= 0 ||
            (session && session->running() && start < due_))
            return;
        drawn_ = now.cells;
        window_ = window;
        size_ = size;
        scaled_ = session && !session->scales().empty()
                      ? std::optional(cell_tree::from_grid(now.shades(window, session->scales())))
                      : std::nullopt;
        draw(session ? universe->palette(*session->setup().rule) : default_palette({}));
        due_ = book.clock().now() + std::max(10 * (book.clock().now() - start), seconds(0.2));
    }

private:
    void draw(std::vector<colour> palette) {
        const overview whole = make_overview(scaled_.value_or(drawn_),
                                             window_.empty() ? rect{0, 0, 1, 1} : window_, size_.x, size_.y);
        area_ = whole.area;
        picture_.set(
            {{"Graphic", as_graphic(host_, as_bmp(picture_of(whole, window_, std::move(palette))))}});
    }

    const office& host_;
    control picture_;
    control follow_;
    cell_tree drawn_;
    /// What is drawn in its place, for real numbers.
    std::optional<cell_tree> scaled_;
    rect window_;
    rect area_;
    point size_;
    seconds due_{};
};

class library_page : public sidebar_page {
public:
    library_page(const office& host, control_maker& maker, const commander& give)
        : place_([this, give] {
              give("Library", {{"Name", browser_.chosen().name.in({})}, {"Float", true}});
          }),
          browser_(host, maker, {margin, margin, width, library_browser::height}, place_, button_width + 3) {
        // At the top, where a small screen still shows it.
        add_button(host, maker, {margin + width - button_width, margin, button_width, 14},
                   say("sidebar_place"), say("sidebar_place_tip"), place_);
    }

    int height() const override { return 2 * margin + library_browser::height; }
    void refresh(document& /*book*/, sheet_universe* /*universe*/) override {}

private:
    static constexpr int button_width = 30;

    std::function<void()> place_;
    library_browser browser_;
};

} // namespace

std::unique_ptr<sidebar_page> make_sidebar_page(const std::string& name, const office& host,
                                                const frame_ref& frame, control_maker& maker) {
    const commander give = [&host, weak = css::uno::WeakReference<css::frame::XFrame>(frame)](
                               const std::string& command, const std::vector<property>& with) {
        if (const frame_ref target = weak; target.is())
            dispatch(host, target, "org.calclife:" + command, with);
    };
    if (name == "Settings")
        return std::make_unique<inputs_page>(host, maker, give);
    if (name == "Overview")
        return std::make_unique<overview_page>(host, maker, give);
    return std::make_unique<library_page>(host, maker, give);
}

} // namespace calclife::calc
