<script lang="ts">
  import HistoryPage from '#lib/ui/history/HistoryPage.svelte';
</script>

<HistoryPage />
