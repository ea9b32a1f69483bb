// The scripting service, org.calclife.Universes.

#include "calc/api/component.hpp"
#include "calc/document/creation.hpp"
#include "calc/office/files.hpp"
#include "session/commands.hpp"
#include "session/patterns.hpp"

#include <com/sun/star/awt/XReschedule.hpp>
#include <cppuhelper/implbase2.hxx>
#include <org/calclife/XUniverses.hpp>

namespace calclife::calc {

namespace {

using org::calclife::XUniverse;

class scripted_universe : public cppu::WeakImplHelper1<XUniverse> {
public:
    scripted_universe(const office& host, const std::shared_ptr<workbook>& book,
                      const std::shared_ptr<bound_universe>& universe)
        : host_(host), book_(book), universe_(universe) {}

    void SAL_CALL step(sal_Int64 generations) override {
        await([&](session& life) { return life.step(generations); });
    }
    void SAL_CALL back(sal_Int64 generations) override {
        await([&](session& life) { return life.back(generations); });
    }
    void SAL_CALL start() override {
        act([](session& life) { life.start(); });
    }
    void SAL_CALL stop() override {
        if (isRunning() == 0)
            return;
        act([](session& life) {
            life.stop();
            life.write_out();
        });
    }
    sal_Bool SAL_CALL isRunning() override {
        bool running = false;
        host_.serve([&] {
            const auto book = book_.lock();
            const auto universe = workbook::successor_of(universe_.lock());
            // An edit or a deletion that a script has just made ends the run before this answers.
            if (book && universe && universe->life->running() && !book->busy())
                book->act([&] { universe->life->notice_edits(); });
            running = book && universe && universe->life->running();
        });
        return static_cast<sal_Bool>(running);
    }
    void SAL_CALL reset() override { act(calclife::reset); }
    void SAL_CALL clear() override { act(calclife::clear); }
    void SAL_CALL randomize(double density, sal_Int32 seed) override {
        act([&](session& life) { calclife::randomize(life, density, seed); });
    }
    void SAL_CALL loadPattern(const OUString& text) override {
        act([&](session& life) { load(life, pattern_from_text(to_utf8(text))); });
    }
    void SAL_CALL loadFile(const OUString& url) override {
        act([&](session& life) { load(life, pattern_from_file(local_path(url))); });
    }
    void SAL_CALL saveFile(const OUString& url) override {
        act([&](session& life) { save(life, local_path(url)); });
    }

private:
    void act(const std::function<void(session&)>& task) const {
        host_.serve([&] {
            const auto book = book_.lock();
            const auto universe = universe_.lock();
            if (!book || !universe)
                throw error("document_closed");
            book->act([&] {
                // If another universe has taken its place on the sheet, the script gets that one.
                const auto current = workbook::successor_of(universe);
                current->sheet.range();
                task(*current->life);
            });
        });
    }

    /// Waits outside the office's lock, so that Calc goes on answering.
    void await(const std::function<std::shared_ptr<session::job>(session&)>& begin) const {
        std::shared_ptr<session::job> job;
        bool over = false;
        act([&](session& life) {
            job = begin(life);
            job->awaited = true;
            over = job->over;
        });
        while (!over && job->computed.wait_for(seconds(0.05)) != std::future_status::ready)
            if (alarm::on_main_thread())
                as<css::awt::XReschedule>(host_.toolkit())->reschedule();
        act([&](session& life) {
            life.write_out();
            if (job->failure)
                throw error(job->failure->words());
            if (!job->completed)
                throw error("jump_interrupted", life.now().accounts.generation);
        });
    }

    const office& host_;
    std::weak_ptr<workbook> book_;
    std::weak_ptr<bound_universe> universe_;
};

} // namespace

class universes_service
    : public component<cppu::WeakImplHelper2<org::calclife::XUniverses, css::lang::XServiceInfo>> {
public:
    explicit universes_service(const ref<css::uno::XComponentContext>& context)
        : component(context, "org.calclife.UniversesService", "org.calclife.Universes") {}

    ref<XUniverse> SAL_CALL create(const range_ref& cells) override {
        return reach(maybe<css::sheet::XSheetCellRange>(cells),
                     [&](workbook& book) { return use_range(book, cells); });
    }

    ref<XUniverse> SAL_CALL get(const sheet_ref& sheet) override {
        return reach(maybe<css::sheet::XSheetCellRange>(sheet),
                     [&](workbook& book) { return book.find(sheet); });
    }

private:
    ref<XUniverse> reach(const ref<css::sheet::XSheetCellRange>& cells,
                         const std::function<std::shared_ptr<bound_universe>(workbook&)>& find) const {
        ref<XUniverse> result;
        host().serve([&] {
            if (!cells.is())
                throw error("not_a_range");
            const auto book = owner().workbook_of(cells->getSpreadsheet());
            book->act([&] {
                const auto universe = find(*book);
                if (!universe)
                    throw error("no_universe");
                result = new scripted_universe(host(), book, universe);
            });
        });
        return result;
    }
};

} // namespace calclife::calc

CALCLIFE_COMPONENT(universes_service)
