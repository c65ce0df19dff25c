<script lang="ts">
  import LearnPage from '#lib/ui/learn/LearnPage.svelte';
</script>

<LearnPage />
