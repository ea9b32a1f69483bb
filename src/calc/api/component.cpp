// Joins the application to its ports.

#include "calc/api/component.hpp"

#include "calc/input/view_input.hpp"
#include "calc/ports/calc_desktop.hpp"
#include "calc/ports/calc_editor.hpp"
#include "calc/ports/calc_sheets.hpp"
#include "calc/ports/calc_window.hpp"

namespace calclife::calc {

namespace {

class calc_workbook : public workbook {
public:
    using workbook::workbook;

    sheets_port& sheets() override { return sheets_; }
    editor_port& editor() override { return editor_; }
    void with_current_window(const std::function<void(window_port&)>& task) override {
        calc_window view(*this, model()->getCurrentController());
        task(view);
    }
    void with_viewer_window(const std::function<void(window_port&)>& task) override {
        calc_window view(*this, model()->getCurrentController(), viewer_window);
        task(view);
    }

private:
    calc_sheets sheets_{*this};
    calc_editor editor_{*this};
};

class calc_extension : public extension {
public:
    explicit calc_extension(const ref<css::uno::XComponentContext>& context) : extension(context) {
        if (host().supports("core"))
            logging_failure([&] { timer::find_main_thread(host()); });
    }

    desktop_port& desktop() override { return desktop_; }

private:
    std::shared_ptr<workbook> make_workbook(const model_ref& model) override {
        std::shared_ptr<workbook> book = std::make_shared<calc_workbook>(*this, model);
        for (const controller_ref& view : views_of(model))
            attach_input(book, view);
        return book;
    }

    calc_desktop desktop_{*this};
};

} // namespace

extension& extension_in(const ref<css::uno::XComponentContext>& context) {
    // It is never destroyed, because by the time statics are, the office's services have gone. Its
    // constructor must not take the office's lock: a thread that holds that lock may be waiting here.
    static auto* const shared = new calc_extension(context);
    return *shared;
}

} // namespace calclife::calc
