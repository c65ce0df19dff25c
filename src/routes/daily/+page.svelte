<script lang="ts">
  import DailyPage from '#lib/ui/daily/DailyPage.svelte';
</script>

<DailyPage />
