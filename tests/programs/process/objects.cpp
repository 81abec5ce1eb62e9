// What C++ keeps for a process.
#include "../cases.h"

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>

static void let_others_run()
{
    MPI_Barrier(MPI_COMM_WORLD);
}

struct Early {
    Early()
    {
        const std::string wish = std::getenv("EARLY") ? std::getenv("EARLY") : "";
        if (wish == "exit")
            std::exit(4);
        if (wish == "crash")
            std::abort();
    }
} early;

struct Tally {
    const char *name;
    int count;
    ~Tally()
    {
        std::cout << name << ' ' << count << '\n';
    }
};

template <typename T> Tally &tally_of()
{
    static Tally tally{"static", 0};
    return tally;
}

static void statics()
{
    thread_local Tally local{"thread_local", 0};
    tally_of<int>().count += rank + 1;
    local.count += rank + 10;
    let_others_run();
}

static void rethrow()
{
    try {
        try {
            throw std::runtime_error("from " + std::to_string(rank));
        } catch (...) {
            let_others_run();
            throw;
        }
    } catch (const std::exception &error) {
        std::cout << error.what() << '\n';
    }
}

static void exit_in_try()
{
    try {
        MPI_Finalize();
        std::exit(0);
    } catch (...) {
        std::cout << "swallowed\n";
    }
}

static void uncaught()
{
    if (rank == 1)
        throw std::out_of_range("no cell 7");
}

static void streams()
{
    std::ostringstream hidden;
    std::streambuf *original = std::cout.rdbuf();
    if (rank == 0)
        std::cout << std::hex;
    if (rank == 1)
        std::cout.rdbuf(hidden.rdbuf());
    if (rank == 2)
        std::ios::sync_with_stdio(false);
    if (rank == 3 && !std::freopen("cout.log", "w", stdout))
        std::abort();
    let_others_run();
    std::string word = "nothing";
    std::cin >> word;
    std::cout << 255 << ' ';
    let_others_run();
    std::cout << word << '\n';
    if (rank == 1)
        std::cout.rdbuf(original);
}

static void clocks()
{
    using namespace std::chrono;
    const auto start = steady_clock::now();
    std::this_thread::sleep_for(hours(2));
    std::cout << duration_cast<seconds>(steady_clock::now() - start).count() << " s, until "
              << system_clock::to_time_t(system_clock::now()) << '\n';
}

static void entropy()
{
    std::cout << std::random_device()() << '\n';
}

RUN_CASES(CASE(statics), CASE(rethrow), CASE(exit_in_try), CASE(uncaught), CASE(streams), CASE(clocks),
          CASE(entropy))
