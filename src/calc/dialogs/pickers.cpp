#include "calc/dialogs/pickers.hpp"

#include "app/document/window_ports.hpp"
#include "calc/office/files.hpp"
#include "formats/io/files.hpp"

#include <com/sun/star/beans/XPropertyAccess.hpp>
#include <com/sun/star/ui/dialogs/ExecutableDialogResults.hpp>
#include <com/sun/star/ui/dialogs/FolderPicker.hpp>
#include <com/sun/star/ui/dialogs/TemplateDescription.hpp>
#include <com/sun/star/ui/dialogs/XExecutableDialog.hpp>
#include <com/sun/star/ui/dialogs/XFilePicker3.hpp>

namespace calclife::calc {

namespace dialogs = css::ui::dialogs;

namespace {

/// Not every picker keeps its parent from taking clicks, and some cancel themselves when such a click opens a
/// dialog. Any other window stays usable: a click can bring it in front of a picker, where it would seem
/// frozen.
bool run_picker(const ref<dialogs::XExecutableDialog>& picker, const window_ref& parent) {
    bool accepted = false;
    while_disabled(parent, [&] { accepted = picker->execute() == dialogs::ExecutableDialogResults::OK; });
    return accepted;
}

} // namespace

std::optional<std::filesystem::path> pick_file(const office& host, const window_ref& parent,
                                               const message& title, const std::vector<file_kind>& kinds,
                                               const std::optional<proposed_file>& saving_as) {
    const bool saving = saving_as.has_value();
    // The office's own commands give the parent as a second argument. A picker that takes none passes over
    // it.
    const auto picker = as<dialogs::XFilePicker3>(host.create(
        "com.sun.star.ui.dialogs.FilePicker", {any(saving ? dialogs::TemplateDescription::FILESAVE_SIMPLE
                                                          : dialogs::TemplateDescription::FILEOPEN_SIMPLE),
                                               Any(parent)}));
    if (saving && !saving_as->name.empty())
        picker->setDefaultName(to_uno(saving_as->name));
    if (!title.empty())
        picker->setTitle(host.text(title));
    for (const file_kind& kind : kinds)
        picker->appendFilter(host.text(kind.label), to_uno(kind.patterns));
    picker->setCurrentFilter(host.text(kinds.front().label));
    if (saving && !saving_as->folder.empty())
        picker->setDisplayDirectory(url_of(saving_as->folder));
    if (!run_picker(as<dialogs::XExecutableDialog>(picker), parent) ||
        !picker->getSelectedFiles().hasElements())
        return std::nullopt;
    std::filesystem::path file = local_path(picker->getSelectedFiles()[0]);
    for (const file_kind& kind : kinds)
        if (saving && !file.has_extension() && host.text(kind.label) == picker->getCurrentFilter()) {
            file += kind.patterns.substr(1, kind.patterns.find(';') - 1);
            // The picker asked about overwriting only the name that was typed.
            if (std::filesystem::exists(file))
                throw error("file_exists", path_text(file.filename()));
        }
    return file;
}

std::optional<colour> pick_colour(const office& host, const window_ref& parent, colour current) {
    const object picker = host.create("com.sun.star.ui.dialogs.ColorPicker", {Any(parent)});
    const auto values = as<css::beans::XPropertyAccess>(picker);
    values->setPropertyValues(make_arguments({{"Color", static_cast<sal_Int32>(current)}}));
    if (as<css::ui::dialogs::XExecutableDialog>(picker)->execute() != dialogs::ExecutableDialogResults::OK)
        return std::nullopt;
    return find_argument<sal_Int32>(values->getPropertyValues(), "Color").value() & 0xFFFFFF;
}

std::optional<std::filesystem::path> pick_folder(const office& host, const window_ref& parent,
                                                 const message& title) {
    const auto picker = dialogs::FolderPicker::create(host.context());
    picker->setTitle(host.text(title));
    if (!run_picker(as<dialogs::XExecutableDialog>(picker), parent))
        return std::nullopt;
    return local_path(picker->getDirectory());
}

} // namespace calclife::calc
