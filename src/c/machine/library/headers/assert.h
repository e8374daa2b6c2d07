#ifdef NDEBUG
#define assert(claim) ((void)0)
#else
#define assert(claim) ((claim) ? (void)0 : __assertion_failed(#claim))
#endif
#define static_assert _Static_assert
